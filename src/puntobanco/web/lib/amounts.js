// Amounts are decimal strings on the wire and whole cents everywhere else.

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
