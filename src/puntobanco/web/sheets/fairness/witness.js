// This browser's own notes of what a table showed. A finished shoe is held against them, since
// the server's record of a shoe could agree with its seeds and still not be what was dealt.

import { keepDrawn } from "../parts/fresh.js";
import { recall, remember } from "../parts/memory.js";

/** @import { Round } from "../../lib/wire.js" */
/** @typedef {{shoe: string, commitment: string | null, rounds: Record<string, string>}} Sighting */
/** @typedef {{commitment: string, seed: string}} Offer */

const SHOES_KEPT = 30;

const sightings = () => recall("shoes", /** @type {Sighting[]} */ ([]));
const offers = () => recall("seeds", /** @type {Offer[]} */ ([]));

/** @param {Pick<Round, "player" | "banker">} round */
export function cardsText({ player, banker }) {
  return `${player.cards.join(" ")}|${banker.cards.join(" ")}`;
}

/** @param {string} commitment @param {string} seed that the server has accepted for it */
export function noteSeed(commitment, seed) {
  const others = offers().filter((offer) => offer.commitment !== commitment);
  remember("seeds", [...others, { commitment, seed }].slice(-SHOES_KEPT));
}

/** Only the first sight of a commitment counts. @param {{id: string, commitment: string | null}} shoe */
export function noteShoe({ id, commitment }) {
  const kept = sightings();
  if (!commitment || kept.some(({ shoe }) => shoe === id)) return;
  remember("shoes", [...kept, { shoe: id, commitment, rounds: {} }].slice(-SHOES_KEPT));
}

/** @param {Round} round */
function noteRound(round) {
  const kept = sightings();
  const sighting = kept.find(({ shoe }) => shoe === round.shoe);
  if (!sighting) return;
  sighting.rounds[round.number] ??= cardsText(round);
  remember("shoes", kept);
}

/** @param {import("../../lib/context.js").Context} context */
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

/** @param {{id: string, commitment: string | null}} shoe */
export function seenOf({ id, commitment }) {
  const sighting = sightings().find(({ shoe }) => shoe === id);
  return {
    commitment: sighting?.commitment ?? null,
    rounds: sighting?.rounds ?? {},
    seed: offers().find((offer) => offer.commitment === commitment)?.seed ?? null,
  };
}
