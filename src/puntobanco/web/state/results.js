// These functions sum up the player's bets in credits at all tables, from the socket's latest `me`.

import { toCents } from "../lib/amounts.js";
import { totalOf } from "./stakes.js";
import { isFinished } from "./table-state.js";

/** @import { Context } from "../lib/context.js" */
/** @typedef {ReturnType<typeof playSummary>} PlaySummary */

/**
 * `worth` is the balance, less debts, plus the chips in play. Placing a chip changes neither it nor
 * `finished`, so a change in those two means that there are new results to fetch.
 * @param {Context} context
 */
export function playSummary({ socket, state }) {
  const me = socket.me ?? { ...state.account, slips: [] };
  const staked = me.slips.filter((slip) => totalOf(slip) > 0 && !slip.tournament);
  const open = staked.filter((slip) => !isFinished(slip));
  const atStake = open.reduce((cents, slip) => cents + totalOf(slip), 0);
  return {
    finished: staked.filter(isFinished),
    open,
    worth: toCents(me.balance) - toCents(me.owed) + atStake,
    atStake,
    revision: me.revision,
    missedUpdates: socket.missedUpdates,
  };
}

/** Whether the page shows this table. @param {Context} context @param {string} id */
export function isInView({ state }, id) {
  return (state.tableIds ?? [state.table?.id]).includes(id);
}

/**
 * A round has one ending when it is paid, and another for each correction and for a void.
 * @param {{round: string, phase: string, changes: string[]}} slip
 */
export function endingOf({ round, phase, changes }) {
  return [round, phase, ...(phase === "void" ? [] : changes)].join(" ");
}

/** Lists the slips that ended in between. @param {PlaySummary} before @param {PlaySummary} now */
export function endedBetween(before, now) {
  const known = before.finished.map(endingOf);
  return now.finished.filter((slip) => !known.includes(endingOf(slip)));
}

/** The key changes when a bet ends, or may have while offline. @param {Context} context */
export function resultsKey(context) {
  const { worth, missedUpdates } = playSummary(context);
  const finished = context.socket.me?.slips.filter((slip) => isFinished(slip) && totalOf(slip));
  return [(finished ?? []).map(endingOf), worth, missedUpdates];
}
