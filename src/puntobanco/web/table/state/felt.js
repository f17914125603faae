// The felt knows which round is on show, and whether its result is. The server may be ahead: a solo
// round is settled, and the next one open, before its first card is shown.

import { isFinished } from "../../state/table-state.js";
import { Reveal } from "./reveal.js";

/**
 * @typedef {object} RevealOptions
 * @property {import("./reveal.js").Pace} pace
 * @property {boolean} squeeze
 */

/** The next round's message can arrive first, so the felt waits this long for a result. */
const LATE_RESULT_MS = 1500;
const MAX_LINGER_MS = 3000;
/** A void stays longer, so that its reason can be read. */
const VOID_LINGER_MS = 6000;
const LAST_SQUEEZE_MS = 2000;

export class Felt {
  /** @type {Reveal | null} */
  reveal = null;
  resultShown = false;
  /**
   * These are the times at which this round's conditions became true.
   * @type {Map<string, number>}
   */
  #since = new Map();
  #wakeAt = Infinity;
  /** @type {string | undefined} */
  #sweptId;
  #state;

  /** @param {import("../../state/table-state.js").TableState} state */
  constructor(state) {
    this.#state = state;
    this.clear();
  }

  /** This is the round on the felt as the server knows it, with the player's bets. */
  get serverRound() {
    const round = this.reveal && this.#state.rounds.get(this.reveal.id);
    if (!round) return null;
    const slip = this.#state.slips.get(round.id);
    return /** @type {Round} */ ({ ...round, ...slip, phase: round.phase });
  }

  /** This is the round on the felt, as far as the player has seen it. */
  get round() {
    const round = this.serverRound;
    return round && !this.resultShown ? (this.reveal?.soFar(round) ?? null) : round;
  }

  /** Whether the felt still shows an earlier round than the one in play. */
  get behind() {
    return this.reveal?.id !== this.#state.round?.id;
  }

  /** Whether the server has a result that the player has yet to see. */
  get holdsResult() {
    const round = this.serverRound;
    if (!round || this.resultShown) return false;
    return this.behind || isFinished(round) || this.#state.slips.get(round.id)?.phase === "settled";
  }

  /** Sweeps the felt, and shows the round in play as it stands. */
  clear() {
    if (this.resultShown && this.behind) this.#sweptId = this.reveal?.id;
    // A result that has been swept away does not come back when a pause ends.
    const round = this.#state.round?.id === this.#sweptId ? null : this.#state.round;
    this.reveal = round && new Reveal(round);
    this.resultShown = round !== null && isFinished(round);
    this.#since.clear();
  }

  /** Puts a finished round back on the felt, if the page knows it. @param {string} id */
  showResult(id) {
    const round = this.#state.rounds.get(id);
    if (!round || !isFinished(round)) return;
    this.reveal = new Reveal(round);
    this.resultShown = true;
  }

  /**
   * @param {number} now
   * @param {RevealOptions} options
   * @param {boolean} chipsDown whether the player has chips on the round in play
   * @returns {number} when to call again
   */
  advance(now, options, chipsDown) {
    this.#wakeAt = Infinity;
    const { reveal, serverRound: round } = this;
    if (!reveal || !round) {
      this.clear();
    } else if (!this.resultShown) {
      this.#turnCards(reveal, round, now, options, chipsDown);
    } else if (this.behind && (chipsDown || this.#hasLingered(now))) {
      this.clear();
    } else {
      // A correction may change how many cards the result has.
      reveal.skip(round);
    }
    if (this.resultShown && !this.#since.has("shown")) {
      this.#since.set("shown", now);
      return now;
    }
    return this.#wakeAt;
  }

  /**
   * @param {Reveal} reveal
   * @param {Round} round
   * @param {number} now
   * @param {RevealOptions} options
   * @param {boolean} chipsDown
   */
  #turnCards(reveal, round, now, { pace, squeeze }, chipsDown) {
    const { table, slips } = this.#state;
    const live = table.mode !== "solo";
    const lastSqueezeMs = Math.min(LAST_SQUEEZE_MS, table.terms.result_seconds * 500);
    const timeUp = live && isFinished(round) && this.#after("finished", lastSqueezeMs, now);
    const covered = squeeze && !timeUp && Object.keys(round.bets).length > 0;
    if (!covered) reveal.turn(now);
    // An animation must not keep the player from betting on the next round.
    const nextIsOpen = this.behind && this.#state.round !== null;
    if (round.phase === "void" || (nextIsOpen && (live || chipsDown))) reveal.skip(round);
    this.#wakeAt = Math.min(this.#wakeAt, reveal.advance(round, now, pace, covered));

    const slip = slips.get(round.id);
    const paid = !slip || isFinished(slip) || !Object.keys(slip.bets).length;
    if (isFinished(round) && paid) this.resultShown = reveal.isComplete(round);
    else if (this.behind && this.#after("overtaken", LATE_RESULT_MS, now)) this.clear();
  }

  /**
   * A solo result stays until the player moves on, and a live one for a moment.
   * @param {number} now
   */
  #hasLingered(now) {
    const { table, round } = this.#state;
    if (table.mode === "solo") return round?.phase !== "betting" && round !== null;
    if (round?.phase === "dealing") return true;
    if (this.serverRound?.phase === "void") return this.#after("void", VOID_LINGER_MS, now);
    return this.#after("shown", Math.min(MAX_LINGER_MS, table.terms.result_seconds * 750), now);
  }

  /**
   * Returns whether a condition has held for this long. If not, it schedules a call for then.
   * @param {string} what
   * @param {number} milliseconds
   * @param {number} now
   */
  #after(what, milliseconds, now) {
    if (!this.#since.has(what)) this.#since.set(what, now);
    const due = (this.#since.get(what) ?? now) + milliseconds;
    if (now < due) this.#wakeAt = Math.min(this.#wakeAt, due);
    return now >= due;
  }
}
