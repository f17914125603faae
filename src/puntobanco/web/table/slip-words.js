import { dateTime, list, t } from "../lib/i18n.js";
import { money, tableAmount, toCents } from "../lib/money.js";
import { betName } from "../lib/names.js";
import { above, mapStakes, placedOn, same, stakesOf, sum } from "../state/stakes.js";

/** @import { TableModel } from "./state/model.js" */
/** @import { Intent } from "./state/slip.js" */
/** @import { Stakes } from "../state/stakes.js" */

/** Lists stakes as "$5 on Banker and $1 on Tie". @param {Stakes} stakes */
export function stakesText(stakes) {
  const each = Object.entries(stakes).map(([bet, cents]) =>
    t("table.stake_on", { amount: tableAmount(cents, { short: true }), bet: betName(bet) }),
  );
  return list(each);
}

/** Says why no chip can be moved now, or returns "". @param {TableModel} model */
export function blockedText(model) {
  return model.blockedReason && reasonText(model.blockedReason, model.account);
}

/** @param {string} key of a reason why the player cannot bet @param {Account} account */
export function reasonText(key, { away_until }) {
  return t(key, away_until ? { until: dateTime(away_until) } : {});
}

/** @param {Account} account */
export function owedText({ owed }) {
  return toCents(owed) ? t("table.owed.why", { amount: money(owed) }) : "";
}

/** Describes the moves that have no answer yet, or returns "". @param {TableModel} model */
export function unsavedText({ unsaved }) {
  if (!unsaved) return "";
  const { added, removed, action } = unsaved;
  /** @param {Stakes} stakes */
  const amount = (stakes) => ({ amount: tableAmount(sum(stakes), { short: true }) });
  const parts = [
    sum(added) && t("table.unsaved.added", amount(added)),
    sum(removed) && t("table.unsaved.removed", amount(removed)),
    action && t(`table.unsaved.${action}`),
  ];
  return parts.filter(Boolean).join(" ") || t("table.unsaved.change");
}

/**
 * Describes the chips that did not play as the player left them, or returns "" if all did.
 * @param {Slip | undefined} slip
 * @param {Intent | null} late the moves that did not reach the server in time
 */
export function unplayedText(slip, late) {
  const backs = slip?.handed_back ?? {};
  const handedBack = (/** @type {string} */ why) =>
    mapStakes(backs, ({ amount, reason }) => (reason === why ? toCents(amount) : 0));
  const confirmed = stakesOf(slip, "confirmed");
  // Once betting has closed, a chip that was to be removed may have come back by itself.
  const parts = [
    late && listed("table.late.added", above(late.wanted, placedOn(slip))),
    late && listed("table.late.removed", above(stakesOf(slip), late.wanted)),
    late?.action === "confirm" && !same(late.wanted, confirmed) && t("table.late.confirm"),
    listed("table.handed_back.unconfirmed", handedBack("unconfirmed")),
    listed("table.handed_back.below_minimum", handedBack("below_minimum")),
  ];
  return parts.filter(Boolean).join(" ") || (late ? t("refusal.betting_closed") : "");
}

/**
 * Describes the stakes that play once betting has closed, or returns "" while they are unknown.
 * @param {Slip | undefined} slip
 * @param {boolean} onFelt whether the round is still in front of the player
 */
export function playingText(slip, onFelt) {
  if (slip?.phase === "betting" || slip?.phase === "void") return "";
  const stakes = stakesOf(slip);
  if (!onFelt) return listed("table.played", stakes);
  return listed("table.playing", stakes) || t("table.playing.none");
}

/** @param {string} key @param {Stakes} stakes */
function listed(key, stakes) {
  return sum(stakes) ? t(key, { stakes: stakesText(stakes) }) : "";
}
