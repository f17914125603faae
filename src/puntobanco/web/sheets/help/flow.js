import { list, t } from "../../lib/i18n.js";
import { betName } from "../../lib/names.js";
import { bulletList } from "../../parts/blocks.js";
import { duration } from "../../parts/format.js";

/** @param {Table} table */
export function betting({ mode, terms }) {
  const chips = [t("help.flow.chips"), t("help.flow.any_mix")];
  if (mode === "solo") return bulletList([t("help.flow.solo"), ...chips, t("help.flow.buttons")]);
  return bulletList([
    t(`help.flow.${mode}`),
    t("help.flow.timer", { duration: duration(terms.betting_seconds, "second") }),
    ...chips,
    terms.auto_confirm ? t("help.flow.auto_confirm") : t("help.flow.confirm"),
    terms.multiple_bets ? t("help.flow.multiple_bets") : t("help.flow.one_slip"),
    t("help.flow.final"),
    t("help.flow.buttons"),
  ]);
}

/** @param {Table} table */
export function theShoe({ mode, shoe, burn, decks }) {
  const real = mode === "dealer";
  return bulletList([
    t("help.shoe.decks", { count: shoe && !shoe.ended_at ? shoe.decks : decks }),
    real ? t("help.shoe.by_hand") : t("help.shoe.provable"),
    (shoe?.burn ?? burn) ? t("help.shoe.burn") : t("help.shoe.no_burn"),
    shoe && !real && t("help.shoe.cut", { count: shoe.behind_cut }),
    shoe && (shoe.rounds_after_cut ? t("help.shoe.one_more") : t("help.shoe.last_round")),
  ]);
}

/** @param {Table} table */
export function switchedOff({ terms }) {
  return Object.keys(terms.closed).filter((bet) => terms.closed[bet] === "operator");
}

/** @param {Table} table */
export function closing(table) {
  const { edge_guard, close_side_bets_after: number } = table.terms;
  const off = switchedOff(table).map(betName);
  return bulletList([
    t("help.closing.may"),
    edge_guard && t("help.closing.edge_guard"),
    number !== null && t("help.closing.late", { number }),
    off.length > 0 && t("help.closing.off", { bets: list(off) }),
  ]);
}
