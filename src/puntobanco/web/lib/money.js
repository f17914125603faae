import { toCents } from "./amounts.js";
import { locale } from "./i18n.js";

export { toAmount, toCents } from "./amounts.js";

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

/**
 * Formats an amount, with the operator's symbol where the language puts a currency's.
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
