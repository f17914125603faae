// Keeps what a sheet fetches for itself up to date, and never ahead of the cards on the table.

import { explain } from "../lib/api.js";
import { toCents } from "../lib/money.js";

/** @import { Context } from "../lib/context.js" */
/** @import { Messages, SlipFields } from "../lib/wire.js" */

const RETRY_MS = 5000;

/**
 * Fetches now, whenever `key` gives something new, and after each break in the connection.
 * @template Answer
 * @param {Context} context
 * @param {object} source
 * @param {() => unknown} source.key
 * @param {() => Promise<Answer>} source.fetch
 * @param {(answer: Answer) => void} source.show
 * @param {(words: string) => void} [source.fail]
 */
export function keepFresh(context, { key, fetch, show, fail = () => {} }) {
  /** @type {string | null} */
  let shownFor = null;
  let asks = 0;
  let busy = false;
  let stopped = false;

  async function consider() {
    const wanted = JSON.stringify([asks, key()]);
    if (busy || stopped || context.state.revealing || wanted === shownFor) return;
    busy = true;
    try {
      const answer = await fetch();
      // A round that began to show meanwhile may be in this answer.
      if (stopped || context.state.revealing) return;
      shownFor = wanted;
      show(answer);
    } catch (error) {
      shownFor = wanted;
      fail(explain(error));
      setTimeout(again, RETRY_MS);
    } finally {
      busy = false;
    }
    void consider();
  }

  function again() {
    asks += 1;
    void consider();
  }

  const stops = [context.subscribe(consider), context.socket.onLive((live) => live && again())];
  void consider();
  return {
    again,
    stop() {
      stopped = true;
      for (const stop of stops) stop();
    },
  };
}

/**
 * Draws now, and again whenever `key` gives something new.
 * @param {Context} context
 * @param {() => unknown} key
 * @param {() => void} draw
 */
export function keepDrawn(context, key, draw) {
  let drawnFor = "";
  function consider() {
    const wanted = JSON.stringify([key()]);
    if (wanted === drawnFor) return;
    drawnFor = wanted;
    draw();
  }
  consider();
  return context.subscribe(consider);
}

/** @param {Pick<SlipFields, "bets">} slip @param {"stake" | "returned"} column */
export function totalOf({ bets }, column) {
  return Object.values(bets).reduce((cents, bet) => cents + toCents(bet[column]), 0);
}

/**
 * The player's slips and worth, by the socket's latest word. Placing a chip changes neither
 * `finished` nor `worth`, so they tell when results are worth fetching again.
 * @param {Context} context
 */
export function standing({ socket, state }) {
  let me = /** @type {Messages["me"]} */ ({ ...state.account, slips: [] });
  socket.on("me", (latest) => (me = latest))();
  const staked = me.slips.filter((slip) => totalOf(slip, "stake") > 0);
  const finished = staked.filter(({ phase }) => phase === "settled" || phase === "void");
  const open = staked.filter((slip) => !finished.includes(slip));
  const atStake = open.reduce((cents, slip) => cents + totalOf(slip, "stake"), 0);
  return {
    finished: finished.map(({ round, table, phase }) => ({ round, table, phase })),
    worth: toCents(me.balance) - toCents(me.owed) + atStake,
    atStake,
  };
}

/** A key that changes when a bet is settled or voided. @param {Context} context */
export function resultsKey(context) {
  const { finished, worth } = standing(context);
  return [finished, worth];
}
