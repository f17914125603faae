import { locale, t } from "../lib/i18n.js";

/** @typedef {Schemas["OddsView"]} Odds */

/** Lists all that the odds depend on. @param {Table | null} table */
export function oddsKey(table) {
  const shoe = table?.shoe;
  return [shoe?.id, shoe?.revision, table?.meter, table?.terms];
}

/** Formats a chance as "1 in 588,296". @param {number} chance */
export function oneIn(chance) {
  if (!chance) return t("odds.impossible");
  const places = { maximumFractionDigits: chance > 0.01 ? 1 : 0 };
  return t("odds.one_in", { one: 1, many: (1 / chance).toLocaleString(locale, places) });
}
