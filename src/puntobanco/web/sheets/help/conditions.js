// A room's own bet is explained from its conditions, so its help is right in every language.

import { locale, number, t } from "../../lib/i18n.js";

/** @typedef {Schemas["OwnLineView"]["when"]} When */

const anyOf = new Intl.ListFormat(locale, { type: "disjunction" });
const SHORTEST_RUN = 3;

/**
 * Returns what all the lines ask for, and what each of them asks for beyond that.
 * @param {When[]} lines
 */
export function splitConditions(lines) {
  const isShared = (/** @type {string} */ key) =>
    lines.every((when) => String(when[key]) === String(lines[0][key]));
  return {
    shared: conditionsText(lines[0], isShared),
    further: lines.map((when) => conditionsText(when, (key) => !isShared(key))),
  };
}

/** @param {When} when @param {(key: string) => boolean} wanted */
function conditionsText(when, wanted) {
  const keys = Object.keys(when).filter(wanted);
  return keys.map((key) => conditionText(key, when[key])).join(" · ");
}

/** @param {string} key @param {When[string]} values */
function conditionText(key, values) {
  if (key === "winner" || key === "natural")
    return values.map((value) => t(`help.when.${key}.${value}`)).join(" / ");
  if (key.endsWith("_pair"))
    return t(`help.when.${key}`, { kinds: anyOf.format(values.map((kind) => t(`help.pair.${kind}`))) });
  return t(`help.when.${key}`, { figures: figuresText(values.map(Number)) });
}

/** Returns "7", "6 or 7", or "4 to 9". @param {number[]} figures in rising order */
function figuresText(figures) {
  const [low, high] = [figures[0], figures[figures.length - 1]];
  const isRun = figures.length >= SHORTEST_RUN && high - low === figures.length - 1;
  return isRun ? t("help.when.run", { low, high }) : anyOf.format(figures.map(number));
}
