// This browser records which results it has shown to the player. All its tabs share the record.

import { readStored, writeStored } from "../lib/device/storage.js";
import { toCents } from "../lib/money.js";
import { endingOf } from "../state/results.js";
import { netOf } from "../state/stakes.js";

/**
 * @typedef {object} Stored
 * @property {string} owner
 * @property {string[]} endings
 * @property {number} [since] when the record began; rounds that finished earlier are ignored
 * @property {number} [revision] of the account, when the player last knew of everything
 * @property {number} [worth] in cents, at that revision
 */

const ENDINGS_KEPT = 200;

/** @param {Round} round */
const ending = (round) => endingOf({ ...round, round: round.id });

export class SeenResults {
  #blank;

  /** @param {string} owner @param {number} now the server's time */
  constructor(owner, now) {
    this.#blank = { owner, since: now, endings: [] };
  }

  /** @returns {Stored} */
  get #stored() {
    const kept = readStored("endings", this.#blank);
    return kept.owner === this.#blank.owner ? kept : this.#blank;
  }

  /** A device that is new to the account has missed nothing. @param {{revision: number}} now */
  isBehind({ revision }) {
    const stored = this.#stored;
    return stored !== this.#blank && stored.revision !== revision;
  }

  /** @param {{revision: number, worth: number}} now */
  catchUpTo({ revision, worth }) {
    writeStored("endings", { ...this.#stored, revision, worth });
  }

  /** @param {(Round | Slip)[]} ended oldest first */
  markSeen(ended) {
    const stored = this.#stored;
    const more = ended.map((each) => ("id" in each ? ending(each) : endingOf(each)));
    const older = stored.endings.filter((each) => !more.includes(each));
    writeStored("endings", { ...stored, endings: [...older, ...more].slice(-ENDINGS_KEPT) });
  }

  /**
   * @param {Round[]} rounds
   * @param {{olderVoids?: boolean}} [options] also voids of rounds from before the record began
   */
  unseen(rounds, { olderVoids = false } = {}) {
    const { endings, since = 0 } = this.#stored;
    const counts = (/** @type {Round} */ round) =>
      Date.parse(round.corrections.at(-1)?.at ?? round.finished_at ?? "") >= since ||
      (olderVoids && round.reversed !== null);
    const inCredits = rounds.filter((round) => !round.tournament);
    return inCredits.filter((round) => counts(round) && !endings.includes(ending(round)));
  }

  /**
   * Whether these rounds account for the whole change in the player's worth.
   * @param {Round[]} unseen
   * @param {number} worth in cents, now
   */
  explains(unseen, worth) {
    const stored = this.#stored;
    const effects = unseen.map((round) => {
      const seen = stored.endings.findLast((each) => each.startsWith(`${round.id} settled`));
      if (!seen) return netOf(round);
      const unseenChanges = round.changes.slice(seen.split(" ").length - 2).map(toCents);
      return unseenChanges.reduce((all, cents) => all + cents, -toCents(round.reversed ?? "0"));
    });
    return effects.reduce((cents, effect) => cents - effect, worth) === stored.worth;
  }
}
