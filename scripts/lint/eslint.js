// Refuses JavaScript that the oldest supported browsers cannot run.

import esx from "eslint-plugin-es-x";
import { features, isMissing, message, missingFrom, partsOf } from "./support.js";

const { api, javascript } = features;
const interfaces = [...partsOf(api), ...partsOf(javascript.builtins)];

/** The parser refuses what is newer than ES2022. This is the older syntax that arrived late. */
const SYNTAX = {
  "es-x/no-regexp-lookbehind-assertions": javascript.regular_expressions.lookbehind_assertion,
  "es-x/no-regexp-d-flag": javascript.builtins.RegExp.hasIndices,
  "es-x/no-class-static-block": javascript.classes.static.initialization_blocks,
  "es-x/no-private-in": javascript.classes.private_class_fields_in,
  "es-x/no-arbitrary-module-namespace-names":
    javascript.statements.import.arbitrary_module_namespace_identifier_names,
};

/** Arguments that older browsers ignore in silence. */
const ARGUMENTS = {
  "NewExpression[callee.name='FormData'][arguments.length>1]": api.FormData.FormData.submitter,
};

/** The globals that hold an instance of an interface. */
const INSTANCES = {
  Window: "window",
  Document: "document",
  Navigator: "navigator",
  Crypto: "crypto",
};

/** The interfaces whose instances the client handles. Their members are checked on any object. */
const HANDLED = new RegExp(
  "^(Array|TypedArray|Uint8Array|String|Set|Map|Promise|URL|URLSearchParams|Blob|Response|" +
    "AbortSignal|Node|Element|HTML(Form|Input|Select|Dialog|Media|Video)?Element)$",
);

/** Elements gained `role` late, but in this client it is always an account's field. */
const OWN_FIELDS = ["role"];

const withoutSuffix = (member) => member.replace(/_static$/, "");

const globals = [
  ...interfaces.filter(([, feature]) => isMissing(feature)).map(([name]) => name),
  ...missingFrom(api.Window),
];

const ownMembers = [...interfaces, ...partsOf(javascript.builtins.Intl)].flatMap(
  ([name, feature]) =>
    missingFrom(feature).map((member) => ({
      object: INSTANCES[name] ?? name,
      property: withoutSuffix(member),
    })),
);

// The linter knows no types, so it must pass a name that some other interface has always had.
const established = new Set(
  interfaces.flatMap(([, feature]) =>
    partsOf(feature)
      .filter(([, member]) => !isMissing(member))
      .map(([name]) => name),
  ),
);
const anyMembers = interfaces
  .filter(([name]) => HANDLED.test(name))
  .flatMap(([, feature]) => missingFrom(feature))
  .filter((member) => !established.has(member) && !OWN_FIELDS.includes(member));

const properties = [...ownMembers, ...[...new Set(anyMembers)].map((property) => ({ property }))];

export default [
  {
    languageOptions: { ecmaVersion: 2022 },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { "es-x": esx },
    rules: {
      ...Object.fromEntries(
        Object.entries(SYNTAX).map(([rule, feature]) => [
          rule,
          isMissing(feature) ? "error" : "off",
        ]),
      ),
      "no-restricted-syntax": [
        "error",
        ...missingFrom(ARGUMENTS).map((selector) => ({ selector, message })),
      ],
      "no-restricted-globals": [
        "error",
        ...[...new Set(globals)].map((name) => ({ name, message })),
      ],
      "no-restricted-properties": ["error", ...properties.map((entry) => ({ ...entry, message }))],
    },
  },
  {
    // This script speaks to the browsers that can run nothing else.
    files: ["**/startup.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: esx.configs["flat/restrict-to-es5"].rules,
  },
];
