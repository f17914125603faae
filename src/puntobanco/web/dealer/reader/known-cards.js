// The cards that are accounted for, and which of those in view they are. A card is known by its
// name and its place, so it stays known when it is moved, or hidden by a hand for a while.

import { apart, pairUp } from "./tracks.js";

/** @import { Point, Side, Sighting, Track } from "./tracks.js" */

/**
 * @typedef {object} Known
 * @property {Side | "old" | "ignored" | "taken_back"} as a hand, or why it is in none. Burned
 *   cards count as old.
 * @property {string} card what the camera reads it as, which the dealer may have overruled
 * @property {Point | null} place null until the camera has seen it
 */

/** @type {Side[]} */
const SIDES = ["player", "banker"];
/** These distances are in radii of a card. */
const SAME_PLACE = 0.3;
const UNMOVED = 0.12;
/** The old cards count as cleared away once none has been seen in an area for this long. */
const CLEARED_MS = 3000;
const MOST_OLD = 40;

export class KnownCards {
  /** @type {Known[]} */
  #all = [];
  /** @type {Map<Known, Track>} */
  #inView = new Map();
  /** These lists follow the round's own. @type {Record<Side | "exposed", {card: string, known: Known}[]>} */
  #entered = { player: [], banker: [], exposed: [] };
  #oldUnseenMs = 0;

  get #cleared() {
    return this.#oldUnseenMs >= CLEARED_MS;
  }

  /** @returns {Known[]} */
  get #hidden() {
    return this.#all.filter((known) => !this.#inView.has(known));
  }

  /** @param {Track} track @returns {Known["as"] | undefined} */
  roleOf(track) {
    return [...this.#inView].find(([, each]) => each === track)?.[0].as;
  }

  /**
   * Works out which known card each card in view is.
   * @param {Track[]} tracks those in view
   * @param {number} ms since the frame before
   * @param {boolean} dealing otherwise old cards may be on their way off the felt
   */
  match(tracks, ms, dealing) {
    // Two old cards back in their very places were only covered.
    if (tracks.filter(({ seen }) => this.#liesAsBefore(seen)).length > 1) this.#oldUnseenMs = 0;
    this.#inView = pairUp(this.#all, tracks, (known, { seen }) => this.#cost(known, seen, dealing));
    this.#oldUnseenMs += ms;
    for (const [known, { seen }] of this.#inView) {
      known.place = seen;
      if (known.as === "old" && seen.side) this.#oldUnseenMs = 0;
    }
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
        const last = entered.pop();
        if (last) last.known.as = "taken_back";
      }
      for (const card of cards[list].slice(entered.length)) {
        const as = list === "exposed" ? "old" : list;
        entered.push({ card, known: this.#add(as, card, this.#meant(card, list, tracks)) });
      }
    }
  }

  /** All that is on the felt is now from an earlier round. */
  startRound() {
    this.#all = this.#all.filter((known) => isInHand(known) || this.#inView.has(known));
    for (const known of this.#all) known.as = "old";
    this.#entered = { player: [], banker: [], exposed: [] };
    this.#oldUnseenMs = 0;
  }

  /** @param {Track} track */
  setAside(track) {
    this.#add("old", track.seen.card, track);
    this.#forget(this.#all.filter(({ as }) => as === "old").slice(0, -MOST_OLD));
  }

  /** The dealer says that this is no new card. @param {Track} track */
  ignore(track) {
    const entered = this.#enteredAsAnother(track.seen);
    if (!entered) return void this.#add("ignored", track.seen.card, track);
    Object.assign(entered, { card: track.seen.card, place: track.seen });
    this.#inView.set(entered, track);
  }

  /** Says why an unknown card may be a known one after all, or returns "". @param {Sighting} seen */
  doubtAbout(seen) {
    if (this.#enteredAsAnother(seen)) return "differs";
    const twins = this.#hidden.filter(({ card }) => card === seen.card);
    if (twins.some(isInHand)) return "moved";
    const mayBeOld = this.#cleared ? this.#liesAsBefore(seen) : twins.some(({ as }) => as === "old");
    return mayBeOld ? "old" : "";
  }

  /** @param {Known} known @param {Sighting} seen @param {boolean} dealing */
  #cost({ as, card, place }, seen, dealing) {
    const distance = place ? apart(place, seen) : Infinity;
    const named = seen.sure ? seen.card === card : seen.guesses.includes(card);
    if (as === "old" && this.#cleared && seen.side) return null;
    if (distance < SAME_PLACE && (named || !seen.sure)) return distance + Number(!named);
    const mayMoveHere =
      as === seen.side || as === "taken_back" || (as === "old" && !(dealing && seen.side));
    return named && mayMoveHere ? 2 + Math.min(distance, 100) : null;
  }

  /** @param {Sighting} seen */
  #liesAsBefore(seen) {
    return this.#all.some(
      ({ as, card, place }) =>
        as === "old" && seen.side && card === seen.card && place && apart(place, seen) < UNMOVED,
    );
  }

  /** Finds an entered card that lay here, or that this hand should show. @param {Sighting} seen */
  #enteredAsAnother(seen) {
    return this.#hidden
      .filter(isInHand)
      .find(({ as, place }) => (place ? apart(place, seen) < SAME_PLACE : as === seen.side));
  }

  /** Finds the card in view that an entry was for. @param {string} card @param {string} list @param {Track[]} tracks */
  #meant(card, list, tracks) {
    const free = tracks.filter((track) => (this.roleOf(track) ?? "taken_back") === "taken_back");
    const here = free.filter(({ seen }) => seen.side === list);
    const named = (/** @type {Track} */ { seen }) => seen.guesses.includes(card);
    return free.find((track) => named(track) && track.doubt) ?? here.find(named) ?? free.find(named) ?? here[0];
  }

  /** @param {Known["as"]} as @param {string} card @param {Track | undefined} track */
  #add(as, card, track) {
    this.#forget(this.#all.filter((known) => track && this.#inView.get(known) === track));
    const known = { as, card: track?.seen.card ?? card, place: track?.seen ?? null };
    this.#all.push(known);
    if (track) this.#inView.set(known, track);
    if (track) track.doubt = "";
    if (as === "old" && track?.seen.side !== null) this.#oldUnseenMs = 0;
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
