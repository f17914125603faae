import { el } from "../lib/dom.js";
import { locale } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { rangeText, tableName } from "../lib/names.js";

/**
 * Formats a length of time as "30 minutes" or "30 min".
 * @param {number} count
 * @param {string} unit one of Intl's
 * @param {"long" | "short"} [unitDisplay]
 */
export function duration(count, unit, unitDisplay = "long") {
  return count.toLocaleString(locale, { style: "unit", unit, unitDisplay });
}

/** @param {number} cents */
export function netFigure(cents, format = money) {
  const tone = cents > 0 ? "up" : cents < 0 ? "down" : "even";
  return el("bdi", { class: "net", "data-net": tone }, format(cents, { signed: true }));
}

/** Without the marks, Arabic would swap the two halves. @param {{reference: string}} round */
export function referenceText({ reference }) {
  return `\u2066${reference}\u2069`;
}

/**
 * Tables may share a name, so the range goes with it.
 * @param {TableEntry} table
 */
export function tableTitle(table) {
  return `${tableName(table)} · ${rangeText(table.limits.player)}`;
}
