// Refuses CSS that the oldest supported browsers would ignore.

import { features, isMissing, message, missingFrom, partsOf } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = features.css;

/** A page looks and works well enough where these are ignored. */
const OPTIONAL = /^(text-wrap|overscroll-behavior|scrollbar-(color|width)|cursor|-webkit-.*)$/;

const viewportUnits = (size) => ["vw", "vh", "vi", "vb", "vmin", "vmax"].map((unit) => size + unit);

/** MDN files some units by their family, and not one by one. */
const UNIT_FAMILIES = {
  container_query_length_units: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
  viewport_percentage_units_dynamic: viewportUnits("d"),
  viewport_percentage_units_large: viewportUnits("l"),
  viewport_percentage_units_small: viewportUnits("s"),
};

/** MDN dates these by their use in a flex box, but a grid has always had them. */
const GRID_ALIGNMENTS = ["start", "end"];

const needed = partsOf(properties).filter(([name]) => !OPTIONAL.test(name));
const missingValues = needed.map(([name, property]) => [
  name,
  missingFrom(property)
    .filter((value) => !GRID_ALIGNMENTS.includes(value))
    .map((value) => new RegExp(`(^|[\\s,])${value}($|[\\s,(])`)),
]);
/** MDN counts `mask` as present, because Chromium read it for years without applying it. */
const missingProperties = [...missingFrom(Object.fromEntries(needed)), "mask"];
const functions = [types, types.color, types.image, types.gradient, types["basic-shape"]];
const refuse = (setting) => [setting, { message: (name) => `${name}: ${message}` }];

export default {
  reportNeedlessDisables: true,
  rules: {
    "property-disallowed-list": refuse(missingProperties),
    "declaration-property-value-disallowed-list": refuse(Object.fromEntries(missingValues)),
    "function-disallowed-list": refuse(functions.flatMap(missingFrom)),
    "unit-disallowed-list": refuse(
      missingFrom(types.length).flatMap((name) => UNIT_FAMILIES[name] ?? name),
    ),
    "at-rule-disallowed-list": refuse(missingFrom(atRules)),
    "media-feature-name-disallowed-list": refuse(missingFrom(atRules.media)),
    "media-feature-range-notation": isMissing(atRules.media.range_syntax) ? "prefix" : null,
    "selector-pseudo-class-disallowed-list": refuse(missingFrom(selectors)),
    "selector-pseudo-element-disallowed-list": refuse(
      missingFrom(selectors).filter((name) => !OPTIONAL.test(name)),
    ),
    "selector-disallowed-list": isMissing(selectors["nth-child"].of_syntax)
      ? refuse([/:nth-[\w-]+\([^)]* of /])
      : null,
    "max-nesting-depth": isMissing(selectors.nesting) ? 0 : null,
  },
};
