// This browser's own notes of what a table showed. A finished shoe is held against them, since
// the server's record of a shoe could agree with its seeds and still not be what was dealt.

import { keepDrawn } from "./fresh.js";
import { recall, remember } from "./memory.js";

/** @import { Round, ShoeSummary, Table } from "../lib/wire.js" */
/**
 * @typedef {object} Sighting
 * @property {string} shoe
 * @property {string} commitment
 * @property {string | null} next the commitment that was published for the shoe after it
 * @property {Record<string, string>} rounds their cards, by number
 */
/** @typedef {{commitment: string, seed: string}} Offer */

const SHOES_KEPT = 30;

const sightings = () => recall("shoes", /** @type {Sighting[]} */ ([]));
const offers = () => recall("seeds", /** @type {Offer[]} */ ([]));

/** @param {Pick<Round, "player" | "banker">} round */
export function cardsText({ player, banker }) {
  return `${player.cards.join(" ")}|${banker.cards.join(" ")}`;
}

/** Whether a seed, or several joined, adds nothing to the shuffle. @param {string} seed */
export function lacksSeed(seed) {
  return !/[^|\s]/.test(seed);
}

/**
 * The answer to a random offer may come after the player's own, so it replaces no note.
 * @param {string} commitment
 * @param {string} seed that the server has accepted for it
 * @param {{chosen?: boolean}} [options] the player's own words replace every earlier offer
 */
export function noteSeed(commitment, seed, { chosen = false } = {}) {
  const kept = offers().filter((offer) => !chosen || offer.commitment !== commitment);
  remember("seeds", [...kept, { commitment, seed }].slice(-SHOES_KEPT));
}

/** Only the first sight of a commitment counts. @param {NonNullable<Table["shoe"]>} shoe */
export function noteShoe({ id, commitment, next_commitment: next }) {
  const kept = sightings();
  if (!commitment || kept.some(({ shoe }) => shoe === id)) return;
  remember("shoes", [...kept, { shoe: id, commitment, next, rounds: {} }].slice(-SHOES_KEPT));
}

/** @param {Round} round */
function noteRound(round) {
  const kept = sightings();
  const sighting = kept.find(({ shoe }) => shoe === round.shoe);
  if (!sighting) return;
  sighting.rounds[round.number] ??= cardsText(round);
  remember("shoes", kept);
}

/** @param {import("../lib/context.js").Context} context */
export function witness(context) {
  const settled = () => {
    const { round, revealing } = context.state;
    return round?.phase === "settled" && !revealing ? round : null;
  };
  return keepDrawn(
    context,
    () => [context.state.table?.shoe?.id, settled()?.id],
    () => {
      const [shoe, round] = [context.state.table?.shoe, settled()];
      if (shoe) noteShoe(shoe);
      if (round) noteRound(round);
    },
  );
}

/** @param {ShoeSummary} shoe @param {string} [previous] the id of the shoe before it */
export function seenOf({ id, commitment }, previous) {
  const [own, before] = [id, previous].map((each) => sightings().find(({ shoe }) => shoe === each));
  return {
    commitments: [own?.commitment, before?.next].filter(Boolean),
    rounds: own?.rounds ?? {},
    seeds: offers()
      .filter((offer) => offer.commitment === commitment && !lacksSeed(offer.seed))
      .map((offer) => offer.seed),
  };
}
