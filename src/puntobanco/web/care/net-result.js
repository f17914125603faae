// The net result of a play session is added up from the socket's messages. It is fetched only when
// they leave it in doubt, so that a crowd's pages do not all ask after each round.

import { stopAll } from "../lib/listeners.js";
import { toCents } from "../lib/money.js";
import { readInBackground } from "../lib/net/api.js";
import { refetchOnChange } from "../parts/refetch.js";
import { endedBetween, playSummary } from "../state/results.js";
import { netOf } from "../state/stakes.js";

/** @import { PlaySummary } from "../state/results.js" */
/** @typedef {{net: number, revision?: number}} Net in cents, as of this revision of the account */

/**
 * @param {import("../lib/context.js").Context} context
 * @param {Net & {started: number}} playSession
 * @param {(net: Net) => void} show
 * @returns {() => void} stops
 */
export function trackNetResult(context, { started, net, revision }, show) {
  /** @type {PlaySummary | null} */
  let before = null;

  /** @param {Net} known */
  function take(known) {
    ({ net, revision } = known);
    show(known);
  }

  function watch() {
    if (context.state.revealing || !context.socket.me) return;
    const now = playSummary(context);
    // After a backup is restored, what this browser kept may be ahead of the account.
    if (!before && revision !== now.revision) revision = undefined;
    if (before && before.revision === revision && now.revision !== revision) {
      const change = resultBetween(before, now);
      if (change !== null) take({ net: net + change, revision: now.revision });
    }
    before = now;
  }

  watch();
  const stopWatching = context.subscribe(watch);
  const reads = refetchOnChange(context, {
    key: () => (before && (revision ?? -1) < before.revision ? before.revision : undefined),
    keyCoversReconnects: true,
    fetch: () => readInBackground(`me/results?since=${new Date(started).toISOString()}`),
    show: (answer) => take({ net: toCents(answer.net), revision: answer.revision }),
  });
  return stopAll(stopWatching, reads.stop);
}

/**
 * @param {PlaySummary} before
 * @param {PlaySummary} now
 * @returns {number | null} null after a reconnect, a void, a refill or any other such change
 */
function resultBetween(before, now) {
  if (before.missedUpdates !== now.missedUpdates) return null;
  const change = now.worth - before.worth;
  const results = endedBetween(before, now).reduce((cents, slip) => cents + netOf(slip), 0);
  return change === 0 || change === results ? change : null;
}
