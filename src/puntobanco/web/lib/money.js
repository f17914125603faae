import { toCents } from "./amounts.js";
import { locale } from "./i18n.js";

export { toAmount, toCents } from "./amounts.js";

/** @typedef {{short?: boolean, signed?: boolean}} Style `short` drops ".00"; `signed` adds "+" */

let symbol = "$";
let playsForStacks = false;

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

/** @param {boolean} inTournament whether the page's table is playing a tournament's round */
export function setPlaysForStacks(inTournament) {
  playsForStacks = inTournament;
}

/**
 * Formats credits, with the operator's symbol where the language puts a currency's.
 * @param {number | string} amount cents, or a decimal string from the server
 * @param {Style} [style]
 */
export function money(amount, style) {
  return format(amount, symbol, style);
}

/** A tournament's stack is not credits, so it has no symbol. @type {typeof money} */
export const stackText = (amount, style) => format(amount, "", { ...style, short: true });

/** Gives the format for a round's amounts. @param {unknown} tournament the round's, if any */
export const amountsIn = (tournament) => (tournament ? stackText : money);

/** Formats what is staked or won on a page with one table. @type {typeof money} */
export const tableAmount = (amount, style) => amountsIn(playsForStacks)(amount, style);

/** @param {number | string} amount @param {string} currency @param {Style} [style] */
function format(amount, currency, { short = false, signed = false } = {}) {
  const cents = typeof amount === "string" ? toCents(amount) : amount;
  const plus = signed && cents > 0;
  const places = short && cents % 100 === 0 ? whole : exact;
  // A plus goes where the language puts its minus.
  const parts = places.formatToParts((plus ? -cents : cents) / 100 || 0);
  /** @type {Record<string, string>} */
  const own = { currency, minusSign: plus ? "+" : "−" };
  const kept = parts.filter(({ type, value }) => currency || type !== "literal" || value.trim());
  return kept.map((part) => own[part.type] ?? part.value).join("");
}
