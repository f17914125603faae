// The cards that the console has seen, and which of those in view they are. A card is known by its
// name and its place, so it stays known when it is moved, or hidden by a hand for a while.

import { SIDES } from "../../lib/hands.js";
import { apart, pairUp } from "./tracks.js";

/** @import { Sighting, Track } from "./tracks.js" */

/**
 * @typedef {object} Known
 * @property {Side | "old" | "out" | "doubted"} as in a hand; from an earlier round; burned or
 *   ignored in this one; or waiting for the dealer's answer
 * @property {string} doubt why it waits
 * @property {string[]} names what the camera read, and what the dealer entered if that differs
 * @property {Sighting | null} last null until the camera has seen it
 * @property {number} unseenMs
 */

/** These distances are in radii of a card. */
const SAME_PLACE = 0.3;
const UNMOVED = 0.12;
/** Within this time, whatever cannot be read in a card's place is that card. */
const GLIMPSED_MS = 1000;
/** A card that is in no hand has probably left the felt once it is unseen for this long. */
const GONE_MS = 3000;
const MOST_OLD = 40;

export class KnownCards {
  /** @type {Known[]} */
  #all = [];
  /** @type {Map<Known, Track>} */
  #inView = new Map();
  /**
   * These lists follow the round's own.
   * @type {Record<Side | "exposed", {card: string, known: Known}[]>}
   */
  #entered = { player: [], banker: [], exposed: [] };

  get #hidden() {
    return this.#all.filter((known) => !this.#inView.has(known));
  }

  /** @param {Track} track */
  isNew(track) {
    return !this.#knownAs(track);
  }

  /** Whether the card is still to be entered or ignored. @param {Track} track */
  isOpen(track) {
    return this.isNew(track) || this.#knownAs(track)?.as === "doubted";
  }

  /** @param {Track} track */
  doubtOf(track) {
    return this.#knownAs(track)?.doubt ?? "";
  }

  /**
   * Works out which known card each card in view is.
   * @param {Track[]} tracks those in view
   * @param {number} ms since the frame before
   * @param {boolean} sweeping no card is due, so old ones may be anywhere
   */
  match(tracks, ms, sweeping) {
    // Two old cards back in their very places were only covered.
    const unmoved = this.#all.filter((known) =>
      tracks.some(({ seen }) => liesAsBefore(known, seen)),
    );
    if (unmoved.length > 1) for (const known of unmoved) known.unseenMs = 0;
    this.#inView = pairUp(this.#all, tracks, (known, { seen }) => cost(known, seen, sweeping));
    for (const known of this.#hidden) known.unseenMs += ms;
    for (const [known, { seen }] of this.#inView) Object.assign(known, { last: seen, unseenMs: 0 });
  }

  /**
   * Follows what has been entered or taken back, whether by the camera, a key or another console.
   * @param {Record<Side | "exposed", string[]>} cards
   * @param {Track[]} tracks those in view, with the likeliest to have been meant first
   */
  followEntries(cards, tracks) {
    for (const list of /** @type {const} */ ([...SIDES, "exposed"])) {
      const entered = this.#entered[list];
      while (entered.some(({ card }, index) => card !== cards[list][index])) {
        Object.assign(entered.pop()?.known ?? {}, { as: "doubted", doubt: "taken_back" });
      }
      for (const card of cards[list].slice(entered.length)) {
        const known = this.#add(list === "exposed" ? "out" : list, this.#meant(card, list, tracks));
        known.names.push(card);
        entered.push({ card, known });
      }
    }
  }

  /** All that is on the felt is now from an earlier round. */
  startRound() {
    this.#all = this.#all.filter((known) => isInHand(known) || this.#inView.has(known));
    for (const known of this.#all) Object.assign(known, { as: "old", doubt: "", unseenMs: 0 });
    this.#entered = { player: [], banker: [], exposed: [] };
  }

  /** @param {Track} track */
  setAside(track) {
    this.#add("old", track);
    this.#forget(this.#all.filter(({ as }) => as === "old").slice(0, -MOST_OLD));
  }

  /** Only the dealer can enter this card now. @param {Track} track @param {string} doubt */
  hold(track, doubt) {
    if (this.isNew(track)) this.#add("doubted", track).doubt = doubt;
  }

  /** The dealer says that this is no new card. @param {Track} track */
  ignore(track) {
    const entered = this.isNew(track) && this.#enteredAsAnother(track.seen);
    if (!entered) return void this.#add("out", track);
    entered.names.push(track.seen.card);
    this.#inView.set(entered, track);
  }

  /**
   * Says why a new card may be a known one after all, or returns "".
   * @param {Track} track
   * @param {Track[]} open all the cards in view that are still to be entered
   */
  mayBeKnown({ seen }, open) {
    if (this.#enteredAsAnother(seen)) return "differs";
    const sameName = this.#hidden.filter(({ names }) => names.includes(seen.card));
    if (sameName.some(isInHand)) return "moved";
    if (sameName.some(({ as }) => as === "out")) return "old";
    const old = this.#all.filter(({ as, last }) => as === "old" && last?.side);
    const back = open.filter((each) => old.some(({ names }) => names.includes(each.seen.card)));
    const swept = back.length < 2 && old.every(({ unseenMs }) => unseenMs >= GONE_MS);
    return sameName.some((each) => old.includes(each) && (!swept || liesAsBefore(each, seen)))
      ? "old"
      : "";
  }

  /** @param {Track} track */
  #knownAs(track) {
    return [...this.#inView].find(([, each]) => each === track)?.[0];
  }

  /** Finds an entered card that lay here, or that this hand should show. @param {Sighting} seen */
  #enteredAsAnother(seen) {
    return this.#hidden
      .filter(isInHand)
      .find(({ as, last }) => (last ? apart(last, seen) < SAME_PLACE : as === seen.side));
  }

  /**
   * Finds the card in view that an entry was for.
   * @param {string} card
   * @param {string} list
   * @param {Track[]} tracks
   */
  #meant(card, list, tracks) {
    const open = tracks.filter((track) => this.isOpen(track));
    const named = open.filter(({ seen }) => seen.guesses.includes(card));
    const inArea = (/** @type {Track} */ { seen }) => seen.side === list;
    return named.find(inArea) ?? named[0] ?? open.find(inArea);
  }

  /** @param {Known["as"]} as @param {Track | undefined} track */
  #add(as, track) {
    this.#forget(this.#all.filter((known) => track && this.#inView.get(known) === track));
    const last = track?.seen ?? null;
    const known = { as, doubt: "", names: last ? [last.card] : [], last, unseenMs: 0 };
    this.#all.push(known);
    if (track) this.#inView.set(known, track);
    return known;
  }

  /** @param {Known[]} gone */
  #forget(gone) {
    this.#all = this.#all.filter((known) => !gone.includes(known));
    for (const known of gone) this.#inView.delete(known);
  }
}

/** @param {Known} known */
function isInHand({ as }) {
  return as === "player" || as === "banker";
}

/** @param {Known} known @param {Sighting} seen */
function liesAsBefore({ as, names, last }, seen) {
  return as === "old" && last?.side && names.includes(seen.card) && apart(last, seen) < UNMOVED;
}

/**
 * Says how unlikely it is that this is the known card, or returns null if it cannot be.
 * @param {Known} known
 * @param {Sighting} seen
 * @param {boolean} sweeping
 */
function cost(known, seen, sweeping) {
  const { as, names, last, unseenMs } = known;
  if (as === "old" && unseenMs >= GONE_MS && seen.side && !sweeping) return null;
  const distance = last ? apart(last, seen) : Infinity;
  const named = (seen.sure ? [seen.card] : seen.guesses).some((name) => names.includes(name));
  const blurred = !seen.sure && (isInHand(known) || unseenMs < GLIMPSED_MS);
  if (distance < SAME_PLACE && (named || blurred)) return distance + Number(!named);
  return named && mayMoveTo(known, seen.side, sweeping) ? 2 + Math.min(distance, 100) : null;
}

/** @param {Known} known @param {Side | null} side @param {boolean} sweeping */
function mayMoveTo({ as, doubt, last, unseenMs }, side, sweeping) {
  if (as === "old") return sweeping || !side;
  if (as === "out") return !side;
  if (as !== "doubted") return as === side;
  // Moving a card to the right area answers the question.
  if (doubt === "was_out_of_turn") return side === last?.side;
  return doubt === "taken_back" || unseenMs < GONE_MS;
}
