// Amounts are decimal strings on the wire and whole cents everywhere else.

import { locale } from "./i18n.js";

let symbol = "$";

/** @param {number} places */
function formatWith(places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return new Intl.NumberFormat(locale, { style: "currency", currency: "EUR", ...digits });
}

const exact = formatWith(2);
const whole = formatWith(0);

/** @param {string} operatorSymbol */
export function setSymbol(operatorSymbol) {
  symbol = operatorSymbol;
}

/** @param {string | null | undefined} amount such as "19.50"; none counts as 0 */
export function toCents(amount) {
  const [units, fraction = ""] = (amount ?? "0").replace("-", "").split(".");
  const cents = Number(units) * 100 + Number(fraction.padEnd(2, "0"));
  return amount?.startsWith("-") ? -cents : cents;
}

/** @param {number} cents */
export function toAmount(cents) {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/**
 * An amount for people, with the operator's symbol where the language puts a currency's.
 * @param {number | string} amount cents, or a decimal string from the server
 * @param {{short?: boolean, signed?: boolean}} [style] `short` drops ".00"; `signed` adds "+"
 */
export function money(amount, { short = false, signed = false } = {}) {
  const cents = typeof amount === "string" ? toCents(amount) : amount;
  const plus = signed && cents > 0;
  const format = short && cents % 100 === 0 ? whole : exact;
  // A plus goes where the language puts its minus.
  const parts = format.formatToParts((plus ? -cents : cents) / 100 || 0);
  /** @type {Record<string, string>} */
  const own = { currency: symbol, minusSign: plus ? "+" : "−" };
  return parts.map((part) => own[part.type] ?? part.value).join("");
}
