// The call is what a croupier would say now: a headline, and a line of detail.

import { total } from "../lib/hands.js";
import { t } from "../lib/i18n.js";
import { amountsIn, money, stackText, toCents } from "../lib/money.js";
import {
  betName,
  correctionNote,
  drawText,
  needsExplaining,
  resultText,
  voidReason,
} from "../lib/names.js";
import { netOf, stakesOf, sum, totalOf } from "../state/stakes.js";
import { owedText, reasonText, unsavedText } from "./slip-words.js";

/** @import { TableModel } from "./state/model.js" */
/**
 * @typedef {object} Call
 * @property {string} headline
 * @property {string} [detail]
 * @property {string} [outcome] the player's own
 * @property {{name: string, amount: string, won: boolean}[]} [paid] what each bet won or lost
 * @property {string} [tone] a winner, or "void"
 */

const MAX_PAID_SHOWN = 4;

/** @param {TableModel} model @returns {Call} */
export function callOf(model) {
  const call = roundCall(model);
  const barredReason = model.barredReason && reasonText(model.barredReason, model.account);
  // A result keeps its own detail, because for a void that is the reason.
  const detail = unsavedText(model) || (!call.tone && barredReason);
  return detail ? { ...call, detail } : call;
}

/** @param {TableModel} model @returns {Call} */
function roundCall(model) {
  const { table, round } = model.shown;
  if (round?.phase === "dealing") return dealingCall(model, round);
  if (round?.phase === "betting") return bettingCall(model);
  return round ? resultCall(round) : (idleCall(table) ?? { headline: t("table.waiting") });
}

/** @param {Table} table @returns {Call | null} */
function idleCall({ status, shuffling }) {
  if (status === "paused" || status === "no_dealer") {
    return { headline: t(`status.${status}`), detail: t(`table.status.${status}`) };
  }
  return shuffling ? { headline: t("shuffling"), detail: t("table.shuffling") } : null;
}

/** @param {TableModel} model @returns {Call} */
function bettingCall(model) {
  const { table, round } = model.shown;
  const staked = sum(model.stakes) > 0;
  if (!model.bettingOpen && !model.felt.behind) return { headline: t("phase.dealing") };
  const headline = t("phase.betting");
  if (table.status === "no_dealer" || model.idleSolo) return idleCall(table) ?? { headline };
  if (model.barredReason === "table.stack.elsewhere") return { headline: t("sheet.tournament") };
  if (model.barredReason) return { headline: t("table.watching") };
  if (round?.slip_closed)
    return { headline: t("table.bets_in"), detail: t("table.hint.confirmed") };
  if (model.tournament && !model.stakes.player && !model.stakes.banker) {
    const amount = stackText(table.limits.banker.min);
    return { headline, detail: t("table.stack.hand", { amount }) };
  }
  const short = !staked && !model.unsaved && shortCall(model);
  if (short) return short;
  const owed = !model.tournament && owedText(model.shown.account);
  if (owed) return { headline, detail: owed };
  if (!staked) {
    // A solo table has no pause between shoes, so its first round announces the shuffle.
    const changed = table.mode === "solo" && table.last_round && round?.number === 1;
    const shuffling = `${t("shuffling")}. ${t("table.shuffling")}`;
    return { headline, detail: changed ? shuffling : t("table.hint.place") };
  }
  if (table.mode === "solo") return { headline, detail: t("table.hint.deal") };
  if (!model.slip.hasUnconfirmed) return { headline, detail: t("table.hint.confirmed") };
  if (sum(stakesOf(round, "lacks"))) return { headline, detail: t("table.hint.lacks") };
  return { headline, detail: model.autoConfirms ? t("table.hint.auto") : t("table.hint.confirm") };
}

/**
 * Tells a player who cannot make the lowest bet why.
 * @param {TableModel} model
 * @returns {Call | null}
 */
function shortCall({ shown: { account }, lowestBet, lossLimit }) {
  const lowest = t("table.lowest_bet", { amount: money(lowestBet, { short: true }) });
  if (toCents(account.balance) - toCents(account.owed) < lowestBet) {
    return { headline: t("table.too_little"), detail: owedText(account) || lowest };
  }
  if (lossLimit.left >= lowestBet) return null;
  return { headline: t("table.limit_reached"), detail: t("table.limit_reached.hint") };
}

/** @param {TableModel} model @param {Round} round @returns {Call} */
function dealingCall(model, round) {
  const headline = t("phase.dealing");
  if (model.felt.reveal?.faceDown.size) return { headline, detail: t("table.hint.squeeze") };
  const { mode, status } = model.shown.table;
  if (status === "no_dealer") return { headline, detail: t("table.dealer_away") };
  const unconfirmed =
    mode === "dealer" && round.draws.length === 2 && !round.next && !model.shown.revealing;
  const watching = !round.draws.length && !sum(model.stakes);
  const forced = round.forced && t("table.stack.forced", { amount: stackText(round.bets.banker.stake) });
  const detail = watching ? t("table.hint.watching") : drawsText(round) || forced || "";
  return { headline: unconfirmed ? t("table.awaiting_result") : headline, detail };
}

/** @param {Round} round a finished one @returns {Call} */
export function resultCall(round) {
  if (round.phase === "void") {
    const outcome = voidOutcomeText(round);
    return { headline: t("phase.void"), detail: voidReason(round), outcome, tone: "void" };
  }
  const tone = round.winner ?? "";
  const paid = paidBets(round);
  // A long list needs the line that would explain the draw.
  const detail = correctionNote(round) || (paid.length > 2 ? "" : drawsText(round));
  return { headline: resultText(round), detail, outcome: outcomeText(round), paid, tone };
}

/**
 * Gives the totals as a dealer calls them: both after four cards, then each hand that draws.
 * @param {Round} round
 * @param {number} read how many of its cards can be read
 */
export function totalsCall({ player, banker }, read) {
  if (read < 4) return "";
  const call = (/** @type {Side} */ side, /** @type {string[]} */ cards) =>
    t("table.total_call", { side: t(side), total: total(cards) });
  if (read === 4) {
    const first = call("player", player.cards.slice(0, 2));
    return `${first} ${call("banker", banker.cards.slice(0, 2))}`;
  }
  const playerDrewLast = read === 5 && player.cards.length === 3;
  return playerDrewLast ? call("player", player.cards) : call("banker", banker.cards);
}

/** @param {Round} round */
function drawsText({ draws }) {
  return draws.filter(needsExplaining).map(drawText).join(" ");
}

/**
 * Lists what each bet won or lost: wins and then losses, each largest first. With a single bet, the
 * net result says it all.
 * @param {Round} round
 */
function paidBets(round) {
  const returned = stakesOf(round, "returned");
  const bets = Object.entries(stakesOf(round))
    .map(([bet, stake]) => ({ name: betName(bet), net: (returned[bet] ?? 0) - stake }))
    .sort((a, b) => Number(b.net > 0) - Number(a.net > 0) || Math.abs(b.net) - Math.abs(a.net));
  if (bets.length > MAX_PAID_SHOWN) {
    const rest = bets.splice(MAX_PAID_SHOWN - 1);
    const net = rest.reduce((cents, bet) => cents + bet.net, 0);
    bets.push({ name: t("table.other_bets", { count: rest.length }), net });
  }
  return (bets.length > 1 ? bets : []).map(({ name, net }) => ({
    name,
    amount: net ? amountsIn(round.tournament)(net, { short: true, signed: true }) : t("pay.push"),
    won: net > 0,
  }));
}

/**
 * The figure is always the net result, so that a partial return never passes for a win.
 * @param {Round} round
 */
function outcomeText(round) {
  if (!totalOf(round)) return "";
  const net = netOf(round);
  if (!net) return t("table.outcome.even");
  const amount = amountsIn(round.tournament)(Math.abs(net));
  return net > 0 ? t("table.outcome.won", { amount }) : t("table.outcome.lost", { amount });
}

/** @param {Round} round */
function voidOutcomeText(round) {
  const staked = totalOf(round);
  const net = toCents(round.reversed);
  const format = amountsIn(round.tournament);
  if (net > 0) return t("table.outcome.win_undone", { amount: format(net) });
  if (net < 0) return t("table.outcome.void", { amount: format(-net) });
  return staked ? t("table.outcome.void", { amount: format(staked) }) : "";
}
