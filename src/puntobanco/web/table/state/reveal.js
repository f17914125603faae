// A round's cards are turned at a pace that a person can follow, however fast they arrive.

import { total } from "../../lib/hands.js";
import { isFinished } from "../../state/table-state.js";

/**
 * Both times are in milliseconds.
 * @typedef {object} Pace
 * @property {number} between from one card to the next
 * @property {number} turning from a card's leaving the shoe until it can be read
 */

/** @type {[Side, number][]} */
const DEALING_ORDER = [
  ["player", 0],
  ["banker", 0],
  ["player", 1],
  ["banker", 1],
  ["player", 2],
  ["banker", 2],
];
const OPENING_CARDS = 4;

/**
 * Lists the places that hold a card, such as "banker-2", in the order of dealing.
 * @param {Round} round
 */
function placesOf(round) {
  return DEALING_ORDER.filter(([side, index]) => round[side].cards[index]).map((at) =>
    at.join("-"),
  );
}

export class Reveal {
  /** The cards at these places wait to be squeezed. @type {Set<string>} */
  faceDown = new Set();
  /** These count the cards on the felt, and those of them that can be read. */
  dealt = 0;
  read = 0;
  #movedAt = -Infinity;

  /** @param {Round} round what is already out when the player arrives is not dealt again */
  constructor(round) {
    this.id = round.id;
    this.skip(round);
  }

  /** @param {Round} round */
  skip(round) {
    this.dealt = this.read = placesOf(round).length;
    this.faceDown.clear();
  }

  /** @param {number} now @param {string} [place] all, if none is given */
  turn(now, place) {
    const before = this.faceDown.size;
    if (place) this.faceDown.delete(place);
    else this.faceDown.clear();
    if (this.faceDown.size < before) this.#movedAt = now;
  }

  /** @param {Round} round */
  isComplete(round) {
    return this.read === placesOf(round).length;
  }

  /**
   * Takes the step that is due, if one is.
   * @param {Round} round
   * @param {number} now
   * @param {Pace} pace
   * @param {boolean} covered whether new cards come face down
   * @returns {number} when to call again
   */
  advance(round, now, pace, covered) {
    const places = placesOf(round);
    // A dealer may take a card back.
    this.dealt = Math.min(this.dealt, places.length);
    this.read = Math.min(this.read, this.dealt);
    for (const place of this.faceDown) if (!places.includes(place)) this.faceDown.delete(place);

    const readAt = this.faceDown.size ? Infinity : this.#movedAt + pace.turning;
    if (now >= readAt) this.read = this.dealt;
    // A third card would tell what the cards before it are, so it waits until they are read.
    const dealAt = (this.dealt < OPENING_CARDS ? this.#movedAt : readAt) + pace.between;
    const more = this.dealt < places.length;
    if (more && now >= dealAt) {
      if (covered) this.faceDown.add(places[this.dealt]);
      this.dealt += 1;
      this.#movedAt = now;
      return now;
    }
    return Math.min(this.read < this.dealt ? readAt : Infinity, more ? dealAt : Infinity);
  }

  /**
   * Returns the round without anything that the cards on the felt have not yet shown.
   * @param {Round} round
   * @returns {Round}
   */
  soFar(round) {
    const out = placesOf(round).slice(0, this.dealt);
    const hand = (/** @type {Side} */ side) => {
      const cards = round[side].cards.filter((_, index) => out.includes(`${side}-${index}`));
      const faceUp = cards.filter((_, index) => !this.faceDown.has(`${side}-${index}`));
      return { cards, total: total(faceUp) };
    };
    const bets = Object.entries(round.bets).map(([bet, spot]) => [
      bet,
      { ...spot, returned: null },
    ]);
    return {
      ...round,
      phase: isFinished(round) ? "dealing" : round.phase,
      player: hand("player"),
      banker: hand("banker"),
      next: this.isComplete(round) ? round.next : null,
      draws: round.draws.filter(
        (draw) => this.read >= OPENING_CARDS + Number(draw.reason === "third_card"),
      ),
      winner: null,
      lines: {},
      meter_prize: null,
      balance: null,
      bets: Object.fromEntries(bets),
    };
  }
}
