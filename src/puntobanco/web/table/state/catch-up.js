// Keeps the facts up to date from the socket. After a restart every page comes back at once, so a
// page catches up from the messages that a new connection is sent anyway.

import { readInBackground, Refusal } from "../../lib/api.js";

const LONGEST_PAUSE_MS = 30_000;

export class Feed {
  /** Whether the facts are the server's present state, which they are not after a break. */
  current = false;
  /** The types of message that this connection has brought. @type {Set<string>} */
  #heard = new Set();
  /** How far the page had got when it was last current. */
  #reached;
  #fetchTimer = 0;
  #facts;
  #socket;
  #hooks;

  /**
   * @param {import("../../state/table-state.js").Facts} facts
   * @param {import("../../lib/socket.js").Socket} socket
   * @param {{changed: () => void, caughtUp: () => void}} hooks
   */
  constructor(facts, socket, hooks) {
    this.#facts = facts;
    this.#socket = socket;
    this.#hooks = hooks;
    this.#reached = this.#position();
  }

  start() {
    const facts = this.#facts;
    this.#take("table", ({ table }) => facts.takeTable(table));
    this.#take("round", ({ round }) => facts.takeRound(round));
    this.#take("roads", ({ roads }) => facts.takeRoads(roads));
    this.#take("totals", ({ totals }) => (facts.totals = totals));
    this.#take("me", (me) => facts.takeMe(me));
    this.#socket.onOpen(() => this.#heard.clear());
    this.#socket.onLive(() => this.#review());
    this.#socket.follow(facts.table.id);
  }

  /**
   * @template {keyof import("../../lib/wire.js").Messages} Type
   * @param {Type} type
   * @param {(message: import("../../lib/wire.js").Messages[Type]) => void} take
   */
  #take(type, take) {
    this.#socket.on(type, (message) => {
      take(message);
      this.#heard.add(type);
      this.#review();
    });
  }

  #review() {
    // A table that has never opened a round sends no `round`.
    const needed = this.#facts.table.last_round ? ["me", "table", "round"] : ["me", "table"];
    const wasCurrent = this.current;
    this.current = this.#socket.live && needed.every((type) => this.#heard.has(type));
    if (this.current && !wasCurrent) {
      if (this.#mayHaveMissedBet()) this.#fetchLastBet(0, this.#socket.backgroundReadsAt - performance.now());
      this.#hooks.caughtUp();
    }
    if (this.current) this.#reached = this.#position();
    this.#hooks.changed();
  }

  #position() {
    return { round: this.#facts.latestId, revision: this.#facts.account.revision };
  }

  /** The socket tells of the player's bets on the last two rounds only. */
  #mayHaveMissedBet() {
    const { round, revision } = this.#reached;
    return revision !== this.#facts.account.revision && !this.#facts.recentIds.includes(round);
  }

  /**
   * Nobody waits for this, so it lets a returning crowd's bets go first.
   * @param {number} failures so far
   * @param {number} pause in milliseconds
   */
  #fetchLastBet(failures, pause) {
    clearTimeout(this.#fetchTimer);
    this.#fetchTimer = setTimeout(async () => {
      try {
        this.#facts.takeView(await readInBackground(`tables/${this.#facts.table.id}`));
        this.#hooks.changed();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!error.uncertain) return;
        this.#fetchLastBet(failures + 1, error.pause(failures + 1, LONGEST_PAUSE_MS));
      }
    }, pause);
  }
}
