// The watcher decides, frame by frame, which card to enter and which to ask the dealer about.

import { KnownCards } from "./known-cards.js";
import { follow } from "./tracks.js";

/** @import { Sighting, Track } from "./tracks.js" */

/**
 * This is the table as the server has it.
 * @typedef {object} Play
 * @property {string} round
 * @property {"idle" | "burn_card" | "betting" | "dealing"} stage
 * @property {Side | null} next
 * @property {Record<Side | "exposed", string[]>} cards
 */

/** @typedef {{track: Track, reason: string}} Question */

/** A longer pause between frames says nothing of what happened on the felt. */
const LONGEST_STEP_MS = 500;
/** A webcam's first frames are dark or blurred, so cards that come into view then are not new. */
const WARM_UP_MS = 1500;

export class Watcher {
  /** @type {Question | null} */
  question = null;
  /** @type {Track[]} */
  #tracks = [];
  #known = new KnownCards();
  #round = "";
  /** @type {number | null} */
  #lastFrameAt = null;
  #watchedMs = 0;

  get warmedUp() {
    return this.#watchedMs > WARM_UP_MS;
  }

  get inView() {
    return this.#tracks.filter(({ missed }) => !missed);
  }

  /**
   * Returns the card to enter now, if there is one.
   * @param {Sighting[]} sightings
   * @param {Play} play
   * @param {number} now in milliseconds
   */
  see(sightings, play, now) {
    const ms = Math.min(now - (this.#lastFrameAt ?? now), LONGEST_STEP_MS);
    this.#lastFrameAt = now;
    this.#watchedMs += ms;
    this.followPlay(play);
    this.#tracks = follow(this.#tracks, sightings, ms);
    this.#known.match(this.inView, ms, play.stage === "idle" || play.stage === "betting");
    for (const track of this.#new()) this.#classify(track, play.stage);
    return this.#decide(play);
  }

  /** Call this whenever the table changes, so that no entry is missed. @param {Play} play */
  followPlay(play) {
    if (play.round !== this.#round) {
      for (const track of this.#new()) this.#known.setAside(track);
      this.#known.startRound();
      this.#round = play.round;
    }
    const asked = this.question?.track;
    const tracks = this.#tracks.filter((track) => track !== asked && !track.missed);
    this.#known.followEntries(play.cards, asked ? [asked, ...tracks] : tracks);
    if (asked && !this.#known.isOpen(asked)) this.question = null;
  }

  /** The dealer says that the card in question is not to be entered. */
  ignore() {
    if (this.question) this.#known.ignore(this.question.track);
    this.question = null;
  }

  /**
   * A card that is not being dealt now must never be entered by itself.
   * @param {Track} track
   * @param {Play["stage"]} stage
   */
  #classify(track, stage) {
    if (stage === "dealing") {
      if (!this.warmedUp) this.#known.hold(track, "already_there");
    } else if (!this.warmedUp) this.#known.setAside(track);
    else if (stage === "idle" || !track.seen.side) {
      if (track.read) this.#known.setAside(track);
    } else if (stage === "betting" && track.landed) this.#known.hold(track, "early");
  }

  /** @param {Play} play */
  #decide(play) {
    const open = this.inView.filter((track) => this.#known.isOpen(track));
    const judged = open.map((track) => ({ track, reason: this.#reasonToAsk(track, play, open) }));
    const ready = judged.find(({ reason }) => reason === "")?.track;
    if (ready) {
      // If the server refuses the card, it must not be sent again and again.
      this.#known.hold(ready, "not_entered");
      if (this.question?.track === ready) this.question = null;
      return ready.seen.card;
    }
    const due = judged.flatMap(({ track, reason }) =>
      reason && track.waited ? [{ track, reason }] : [],
    );
    const asked = this.question?.track;
    if (asked?.missed && this.#tracks.includes(asked)) return null;
    this.question = due.find(({ track }) => track.seen.side === play.next) ?? due[0] ?? null;
    for (const { track, reason } of due) {
      // Some dealers turn a hand's first two cards together, so the second may wait for its turn.
      const second = track.seen.side && play.cards[track.seen.side].length === 1;
      if (reason === "out_of_turn" && !second) this.#known.hold(track, "was_out_of_turn");
    }
    return null;
  }

  /**
   * Returns "" for a card to enter, and null for one to leave alone.
   * @param {Track} track
   * @param {Play} play
   * @param {Track[]} open all the cards in view that are still to be entered, oldest first
   */
  #reasonToAsk(track, { stage, next, cards }, open) {
    const [{ side }, doubt] = [track.seen, this.#known.doubtOf(track)];
    if (stage === "burn_card") return side && "burn_card";
    if (doubt === "early" && stage !== "idle") return doubt;
    if (stage !== "dealing") return null;
    if (doubt === "taken_back") return doubt;
    const mayBeKnown = this.#known.mayBeKnown(track, open);
    if (mayBeKnown) return mayBeKnown;
    if (!next) return side && "spare";
    if (!side) return track.read ? "outside" : null;
    if (side !== next) return "out_of_turn";
    const inArea = open.filter(({ seen }) => seen.side === side);
    if (inArea.length > Math.max(2 - cards[side].length, 1)) return "too_many";
    if (track !== inArea[0]) return null;
    return doubt || (track.read ? "" : "unsure");
  }

  #new() {
    return this.inView.filter((track) => this.#known.isNew(track));
  }
}
