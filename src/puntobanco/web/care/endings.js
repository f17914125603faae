// What this browser has shown a player of how their rounds ended. All its tabs share the notes.

import { toCents } from "../lib/money.js";
import { netOf } from "../parts/fresh.js";
import { recall, remember } from "../parts/memory.js";

/** @import { Round } from "../lib/wire.js" */
/**
 * @typedef {object} Notes
 * @property {string} owner
 * @property {string[]} endings
 * @property {number} [since] when the notes began; rounds that finished earlier are no news
 * @property {number} [revision] of the account, when the player last knew of everything
 * @property {number} [worth] in cents, at that revision
 */

const ENDINGS_KEPT = 200;

/**
 * A round that was paid and then voided has two endings.
 * @param {{id: string, phase: string}} round
 */
const ending = ({ id, phase }) => `${id} ${phase}`;

export class KnownEndings {
  #blank;

  /** @param {string} owner @param {number} now the server's time */
  constructor(owner, now) {
    this.#blank = { owner, since: now, endings: [] };
  }

  /** @returns {Notes} */
  get #notes() {
    const kept = recall("endings", this.#blank);
    return kept.owner === this.#blank.owner ? kept : this.#blank;
  }

  /** A device that is new to the account has missed nothing. @param {{revision: number}} now */
  isBehind({ revision }) {
    const notes = this.#notes;
    return notes !== this.#blank && notes.revision !== revision;
  }

  /** @param {{revision: number, worth: number}} now */
  catchUpTo({ revision, worth }) {
    remember("endings", { ...this.#notes, revision, worth });
  }

  /** @param {{id: string, phase: string}[]} rounds oldest first */
  learn(rounds) {
    const [notes, more] = [this.#notes, rounds.map(ending)];
    const older = notes.endings.filter((each) => !more.includes(each));
    remember("endings", { ...notes, endings: [...older, ...more].slice(-ENDINGS_KEPT) });
  }

  /**
   * The rounds whose ending the player has not been shown.
   * @param {Round[]} rounds
   * @param {{olderVoids?: boolean}} [options] also voids of rounds from before the notes began
   */
  news(rounds, { olderVoids = false } = {}) {
    const { endings, since = 0 } = this.#notes;
    const counts = (/** @type {Round} */ round) =>
      Date.parse(round.finished_at ?? "") >= since || (olderVoids && round.reversed !== null);
    return rounds.filter((round) => counts(round) && !endings.includes(ending(round)));
  }

  /**
   * Whether these rounds account for the whole change in the player's worth.
   * @param {Round[]} news
   * @param {number} worth in cents, now
   */
  explains(news, worth) {
    const notes = this.#notes;
    const effects = news.map((round) => {
      const sawPaid = notes.endings.includes(ending({ id: round.id, phase: "settled" }));
      if (sawPaid) return -toCents(round.reversed ?? "0");
      return netOf(round);
    });
    return effects.reduce((cents, effect) => cents - effect, worth) === notes.worth;
  }
}
