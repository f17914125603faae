// What a sheet fetches for itself is kept up to date, but never gets ahead of the cards on the
// felt.

import { whenChanged } from "../lib/changes.js";
import { stopAll } from "../lib/listeners.js";
import { Refusal } from "../lib/net/api.js";

/** @import { Context } from "../lib/context.js" */

const MAX_PAUSE_MS = 30_000;

/**
 * Fetches now, and whenever `key` returns something new. After an outage or a failure it backs off,
 * unless it has just been started or `again` is called.
 * @template Answer
 * @param {Context} context
 * @param {object} source
 * @param {() => unknown} source.key nothing is fetched while it gives undefined
 * @param {() => Promise<Answer>} source.fetch
 * @param {(answer: Answer) => void} source.show
 * @param {(words: string) => void} [source.fail]
 * @param {boolean} [source.keyCoversReconnects] without it, each reconnect fetches too
 */
export function refetchOnChange(context, source) {
  const { key, fetch, show, fail = () => {}, keyCoversReconnects = false } = source;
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
      // The answer may give away a round whose cards have begun to show in the meantime.
      if (stopped || context.state.revealing) return;
      shownFor = wanted;
      show(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shownFor = null;
      retryAt = performance.now() + error.pause(++failures, MAX_PAUSE_MS);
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

  const stop = stopAll(() => (stopped = true), context.subscribe(consider), socket.onLive(onLive));
  void consider();
  return {
    again() {
      urgent = true;
      asks += 1;
      void consider();
    },
    stop,
  };
}

/**
 * Draws now, and again whenever `key` gives something new.
 * @param {Context} context
 * @param {() => unknown} key
 * @param {() => void} draw
 */
export function redrawOnChange(context, key, draw) {
  const drawFor = whenChanged((/** @type {unknown} */ _key) => draw());
  const consider = () => drawFor(key());
  consider();
  return context.subscribe(consider);
}
