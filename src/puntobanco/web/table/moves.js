// Every press gets a response: the move is made, or a notice says why it cannot be.

import { list, t } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { betName } from "../lib/names.js";
import { only, sum } from "../state/stakes.js";
import { blockedText, owedText, stakesText } from "./slip-words.js";
import { play } from "./sound.js";

/** @import { TableModel } from "./state/model.js" */
/** @import { Notice } from "./views/notice.js" */

/** A fast player's next tap must not remove the reason why a chip came back. */
const REFUSAL_MIN_MS = 1200;

/**
 * Returns a test that stays true until the player makes another move, or play moves on.
 * @param {TableModel} model
 */
function untilNextMove(model) {
  const position = () =>
    [model.slip.moves, model.state.round?.id, model.blockedReason, model.felt.resultShown].join();
  const now = position();
  return () => position() === now;
}

/**
 * @param {TableModel} model
 * @param {Notice} notice
 * @param {() => string} whyNot empty if the move can be made
 * @param {() => void} move
 * @returns {boolean} whether it was made
 */
export function tryMove(model, notice, whyNot, move) {
  const reason = () => blockedText(model) || whyNot();
  const [given, before] = [reason(), model.slip.moves];
  if (!given) move();
  if (model.slip.moves > before) {
    play("chip");
    return true;
  }
  const sameTurn = untilNextMove(model);
  notice.show(given || t("table.no_change"), { holds: () => sameTurn() && reason() === given });
  return false;
}

/**
 * Says why no chip can be taken back from these spots, or returns "" if one can.
 * @param {TableModel} model
 * @param {string[]} bets
 */
export function whyNotTakeBack({ slip, felt, stakes }, bets) {
  const confirmed = only(slip.confirmed, bets);
  if (sum(only(slip.stakes, bets)) > sum(confirmed)) return "";
  if (sum(confirmed)) return t("table.stays_confirmed", { stakes: stakesText(confirmed) });
  return felt.behind && sum(only(stakes, bets)) ? t("refusal.round_over") : t("table.no_chips");
}

/** Names the last round's bets that are closed now, or returns "". @param {TableModel} model */
function leftOutText({ state, slip }) {
  const closed = Object.keys(state.lastBet).filter((bet) => !(bet in slip.rebetStakes));
  return closed.length ? t("table.left_out", { bets: list(closed.map(betName)) }) : "";
}

/** @param {TableModel} model */
export function whyNotRebet(model) {
  return sum(model.slip.rebetStakes) ? "" : leftOutText(model) || t("table.no_last_bet");
}

/** @param {TableModel} model @param {Notice} notice */
export function rebet(model, notice) {
  model.slip.rebet();
  const leftOut = leftOutText(model);
  if (leftOut) notice.show(leftOut, { holds: untilNextMove(model) });
}

/** @param {TableModel} model @param {Notice} notice @param {import("../lib/net/api.js").Refusal} refusal */
export function showRefusal(model, notice, refusal) {
  const { code, message } = refusal;
  play("refused");
  if (!model.tournament) launch?.coins?.takeRefusal(refusal);
  const sameTurn = untilNextMove(model);
  const { account } = model.shown;
  const short = code === "insufficient_funds";
  // A debt explains why less is available than the balance shows.
  const text = short ? `${message} ${owedText(account)}`.trim() : message;
  const holds = () => sameTurn() && (!short || model.shown.account.balance === account.balance);
  notice.show(text, { holds, minMs: REFUSAL_MIN_MS });
}
