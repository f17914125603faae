// Keeps what a sheet fetches for itself up to date, and never ahead of the cards on the table.

import { Refusal } from "../lib/api.js";
import { toCents } from "../lib/money.js";

/** @import { Context } from "../lib/context.js" */
/** @import { SlipFields } from "../lib/wire.js" */

const LONGEST_PAUSE_MS = 30_000;

/**
 * Fetches now, and whenever `key` gives something new. After an outage or a failure it waits its
 * turn, unless it has just been started or `again` is called.
 * @template Answer
 * @param {Context} context
 * @param {object} source
 * @param {() => unknown} source.key nothing is fetched while it gives undefined
 * @param {() => Promise<Answer>} source.fetch
 * @param {(answer: Answer) => void} source.show
 * @param {(words: string) => void} [source.fail]
 * @param {boolean} [source.keyCoversReconnects] without it, each break in the connection fetches too
 */
export function refetchOnChange(context, { key, fetch, show, fail = () => {}, keyCoversReconnects = false }) {
  const { socket } = context;
  /** @type {string | null} */
  let shownFor = null;
  let asks = 0;
  let urgent = true;
  let failures = 0;
  let retryAt = 0;
  let timer = 0;
  let busy = false;
  let stopped = false;

  async function consider() {
    const present = key();
    if (present === undefined) return void (urgent = false);
    const wanted = JSON.stringify([asks, present]);
    if (busy || stopped || context.state.revealing || wanted === shownFor) return;
    clearTimeout(timer);
    const wait = urgent ? 0 : Math.max(retryAt, socket.backgroundReadsAt) - performance.now();
    if (wait > 0) return void (timer = setTimeout(consider, wait));
    busy = true;
    urgent = false;
    try {
      const answer = await fetch();
      failures = retryAt = 0;
      // A round that began to show meanwhile may be in this answer.
      if (stopped || context.state.revealing) return;
      shownFor = wanted;
      show(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shownFor = null;
      retryAt = performance.now() + error.pause(++failures, LONGEST_PAUSE_MS);
      fail(error.message);
    } finally {
      busy = false;
    }
    void consider();
  }

  /** @param {boolean} live */
  function onLive(live) {
    if (live && !keyCoversReconnects) asks += 1;
    void consider();
  }

  const stops = [context.subscribe(consider), socket.onLive(onLive)];
  void consider();
  return {
    again() {
      urgent = true;
      asks += 1;
      void consider();
    },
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
export function redrawOnChange(context, key, draw) {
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

/** What a finished slip won or lost, in cents. @param {SlipFields} slip */
export function netOf(slip) {
  return totalOf(slip, "returned") - totalOf(slip, "stake");
}

/**
 * The player's slips and worth, by the socket's latest word. Placing a chip changes neither
 * `finished` nor `worth`, so they tell when results are worth fetching again.
 * @param {Context} context
 */
export function playSummary({ socket, state }) {
  const me = socket.me ?? { ...state.account, slips: [] };
  const staked = me.slips.filter((slip) => totalOf(slip, "stake") > 0);
  const finished = staked.filter(({ phase }) => phase === "settled" || phase === "void");
  const open = staked.filter((slip) => !finished.includes(slip));
  const atStake = open.reduce((cents, slip) => cents + totalOf(slip, "stake"), 0);
  return {
    finished,
    open,
    worth: toCents(me.balance) - toCents(me.owed) + atStake,
    atStake,
    revision: me.revision,
    missedUpdates: socket.missedUpdates,
  };
}

/** @typedef {ReturnType<typeof playSummary>} PlaySummary */

/** The slips settled or voided in between. @param {PlaySummary} before @param {PlaySummary} now */
export function endedBetween(before, now) {
  return now.finished.filter(({ round, phase }) =>
    before.finished.every((old) => old.round !== round || old.phase !== phase),
  );
}

/**
 * A key that changes when a bet is settled or voided, or may have been during a break.
 * @param {Context} context
 */
export function resultsKey(context) {
  const { finished, worth, missedUpdates } = playSummary(context);
  return [finished.map(({ round, phase }) => [round, phase]), worth, missedUpdates];
}
