// The answer to a press: the move is made, or a notice says why not for as long as that is so.

import { t } from "../lib/i18n.js";
import { play } from "./sound.js";
import { obstacleText, owedText, stakesText } from "./slip-words.js";
import { only, sum } from "./state/stakes.js";

/** @import { Seat } from "./state/seat.js" */
/** @import { Notice } from "./views/notice.js" */

/** A fast player's next tap must not remove the reason why a chip came back. */
const REFUSAL_LEAST_MS = 1200;

/**
 * A test that holds until the player makes another move, or play moves on.
 * @param {Seat} seat
 */
export function untilNextMove(seat) {
  const state = () => [seat.slip.moves, seat.facts.round?.id, seat.obstacle, seat.felt.told].join();
  const now = state();
  return () => state() === now;
}

/**
 * @param {Seat} seat
 * @param {Notice} notice
 * @param {() => string} whyNot empty if the move can be made
 * @param {() => void} move
 * @returns {boolean} whether it was made
 */
export function tryMove(seat, notice, whyNot, move) {
  const reason = () => obstacleText(seat) || whyNot();
  const [given, before] = [reason(), seat.slip.moves];
  if (!given) move();
  if (seat.slip.moves > before) {
    play("chip");
    return true;
  }
  const sameTurn = untilNextMove(seat);
  notice.show(given || t("table.no_change"), { holds: () => sameTurn() && reason() === given });
  return false;
}

/**
 * Why no chip can be taken back from these spots. Empty if one can.
 * @param {Seat} seat
 * @param {string[]} bets
 */
export function whyNotTakeBack({ slip, felt, stakes }, bets) {
  const confirmed = only(slip.confirmed, bets);
  if (sum(only(slip.stakes, bets)) > sum(confirmed)) return "";
  if (sum(confirmed)) return t("table.stays_confirmed", { stakes: stakesText(confirmed) });
  return felt.behind && sum(only(stakes, bets)) ? t("refusal.round_over") : t("table.no_chips");
}

/** @param {Seat} seat @param {Notice} notice @param {import("../lib/api.js").Refusal} refusal */
export function tellOfRefusal(seat, notice, { code, message }) {
  const sameTurn = untilNextMove(seat);
  const { account } = seat.shown;
  const short = code === "insufficient_funds";
  // A debt explains why less is available than the balance shows.
  const text = short ? `${message} ${owedText(account)}`.trim() : message;
  const holds = () => sameTurn() && (!short || seat.shown.account.balance === account.balance);
  notice.show(text, { holds, leastMs: REFUSAL_LEAST_MS });
}
