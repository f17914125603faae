// A page loads only the areas of words that it needs, and only in the chosen language.

import { partnerId } from "./launch.js";
import { preference, setPreference } from "./device/preferences.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Entry */

/** Each language is listed under its own name, so that its speakers can find it. */
export const LANGUAGES = { en: "English", el: "Ελληνικά", ar: "العربية" };

const baseOf = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
const wanted = [
  new URLSearchParams(location.search).get("lang") ?? "",
  String(preference("language")),
  ...navigator.languages,
];

export const language = wanted.map(baseOf).find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
export const rightToLeft = language === "ar";

/** The browser's regional variety of the language decides how numbers and dates are written. */
const variety =
  navigator.languages.find((tag) => baseOf(tag) === language && /^\w+-\w{2}$/.test(tag)) ??
  language;
/** Digits are Western in every language, to match those on the cards. */
export const locale = `${variety}-u-nu-latn`;

document.documentElement.lang = language;
document.documentElement.dir = rightToLeft ? "rtl" : "ltr";

const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 4 });
/** @type {Map<string, Entry>} */
const entries = new Map();

/**
 * Loads `common` and the areas named. The key `deal` of the area `table` is then `table.deal`;
 * the keys of `common` have no prefix.
 * @param {...string} areas
 */
export async function loadWords(...areas) {
  const loading = ["common", ...areas].map(async (area) => {
    const catalogue = await import(`../words/${area}/${language}.js`);
    const prefix = area === "common" ? "" : `${area}.`;
    for (const [key, entry] of Object.entries(catalogue.default)) entries.set(prefix + key, entry);
  });
  await Promise.all(loading);
}

/** @param {string} key */
export function hasWords(key) {
  return entries.has(key);
}

/**
 * Returns the text for a key, with each `{name}` filled in. `count` picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const entry = entries.get(key) ?? key;
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return (text ?? key).replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? number(value) : isolate(value);
  });
}

/**
 * Keeps a Latin name or an amount from reordering the Arabic around it.
 * @param {string} text
 */
export function isolate(text) {
  return rightToLeft ? `\u2068${text}\u2069` : text;
}

/** @param {number} value */
export function number(value) {
  return numbers.format(value);
}

/** @param {number} share 1 is 100% */
export function percent(share, digits = 0) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(locale, { style: "percent", ...places });
}

/** @param {string | number} time RFC 3339, or milliseconds */
export function dateTime(time) {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(locale).format(items);
}

/**
 * Saves the choice and loads the page again. All play lives on the server, so nothing is lost.
 * @param {string} code
 */
export function switchLanguage(code) {
  setPreference("language", code);
  const address = new URL(location.href);
  // A frame may be unable to save the choice.
  if (partnerId) address.searchParams.set("lang", code);
  else address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}
