// People type amounts in their own digits, and with their own separators.

import { locale } from "../../lib/i18n.js";
import { toCents } from "../../lib/money.js";
import { Refusal } from "../../lib/net/api.js";

const COMMA_IS_DECIMAL = (1.5).toLocaleString(locale).includes(",");
const GROUPED = COMMA_IS_DECIMAL ? /^[1-9]\d{0,2}(\.\d{3})+(,|$)/ : /^[1-9]\d{0,2}(,\d{3})+(\.|$)/;

/** @param {string} typed @returns {string | null} a decimal string, or none if it is blank */
export function readAmount(typed) {
  let text = typed
    .replace(/[\s\u066c\u200e\u200f]/g, "")
    // In both sets of Arabic digits, the last four bits of the code are the digit.
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
  if (!text) return null;
  if (GROUPED.test(text)) text = text.replaceAll(COMMA_IS_DECIMAL ? "." : ",", "");
  text = text.replace(/[,\u066b]/, ".");
  if (!/^\d+(\.\d{1,2})?$/.test(text)) throw new Refusal({ code: "invalid_amount" });
  return text;
}

/** Formats an amount for a text field. @param {string | null} amount */
export function writeAmount(amount) {
  if (amount === null) return "";
  const cents = toCents(amount);
  const style = { useGrouping: false, minimumFractionDigits: cents % 100 ? 2 : 0 };
  return (cents / 100).toLocaleString(locale, style);
}
