// After a reconnect or a sleep, the page fetches only what the socket does not send again.

import { readInBackground, retryInBackground } from "../../lib/net/api.js";

/**
 * @param {import("../../state/server-state.js").ServerState} server
 * @param {import("../../state/table-state.js").TableState} state
 * @param {() => void} onCaughtUp
 */
export function watchCatchUp(server, state, onCaughtUp) {
  const position = () => ({ round: state.latestId, revision: server.account.revision });
  /** This is where the page was when its state was last current. */
  let reached = position();
  let wasCurrent = false;
  let fetching = new AbortController();

  /** The socket reports the player's bets on the last two rounds only. */
  const mayHaveMissedBet = () =>
    reached.revision !== server.account.revision && !state.recentIds.includes(reached.round);

  async function fetchLastBet() {
    state.takeView(await readInBackground(`tables/${state.table.id}`));
    state.notify();
  }

  state.subscribe(() => {
    if (state.current && !wasCurrent) {
      if (mayHaveMissedBet()) {
        fetching.abort();
        const { signal } = (fetching = new AbortController());
        // Nobody waits for this read, so the bets of a returning crowd go first.
        const pause = server.socket.backgroundReadsAt - performance.now();
        setTimeout(() => retryInBackground(fetchLastBet, signal), pause);
      }
      onCaughtUp();
    }
    wasCurrent = state.current;
    if (state.current) reached = position();
  });
}
