// Looks up, in MDN's compatibility data, what the browsers in package.json's browserslist lack.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const targets = browserslist().map((target) => target.split(" "));

export const message = `The oldest supported browsers (${browserslist().join(", ")}) lack this.`;

/** Whether a statement gives the feature, under its standard name, to a browser of this version. */
function covers(statement, version) {
  const { version_added: added, version_removed: removed } = statement;
  if (!added || statement.flags || statement.prefix || statement.alternative_name) return false;
  const reached = (release) =>
    release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return reached(added) && !(removed && reached(removed));
}

/** Whether any of the browsers lacks a feature. */
export function isMissing(feature) {
  const support = feature.__compat?.support;
  const has = ([name, version]) =>
    [support[MDN_NAMES[name] ?? name]].flat().some((statement) => covers(statement, version));
  return Boolean(support) && !targets.every(has);
}

/** A feature's members or values, as pairs of name and feature. */
export function partsOf(feature) {
  return Object.entries(feature).filter(([name]) => name !== "__compat");
}

/** The names of the members or values that any of the browsers lacks. */
export function missingFrom(feature) {
  return partsOf(feature)
    .filter(([, part]) => isMissing(part))
    .map(([name]) => name);
}
