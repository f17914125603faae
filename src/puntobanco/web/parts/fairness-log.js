// This browser logs what a table showed. A finished shoe is checked against the log, since the
// server's record of a shoe could agree with its seeds and still not be what was dealt.

import { readStored, writeStored } from "../lib/device/storage.js";
import { redrawOnChange } from "./refetch.js";

/**
 * @typedef {object} LoggedShoe
 * @property {string} shoe
 * @property {string} commitment
 * @property {string | null} next the commitment that was published for the shoe after it
 * @property {Record<string, string>} rounds their cards, by number
 */
/** @typedef {{commitment: string, seed: string}} Offer */

const SHOES_KEPT = 30;

const loggedShoes = () => readStored("shoes", /** @type {LoggedShoe[]} */ ([]));
const offers = () => readStored("seeds", /** @type {Offer[]} */ ([]));

/** @param {Pick<Round, "player" | "banker">} round */
export function cardsText({ player, banker }) {
  return `${player.cards.join(" ")}|${banker.cards.join(" ")}`;
}

/** A seed of only spaces and separators adds nothing to the shuffle. @param {string} seed */
export function isEmptySeed(seed) {
  return !/[^|\s]/.test(seed);
}

/**
 * The answer to a random offer may come after the player's own, so it replaces no entry.
 * @param {string} commitment
 * @param {string} seed that the server has accepted for it
 * @param {{chosen?: boolean}} [options] a seed that the player typed replaces every earlier offer
 */
export function logSeed(commitment, seed, { chosen = false } = {}) {
  const kept = offers().filter((offer) => !chosen || offer.commitment !== commitment);
  writeStored("seeds", [...kept, { commitment, seed }].slice(-SHOES_KEPT));
}

/** Only the first sight of a commitment counts. @param {NonNullable<Table["shoe"]>} shoe */
export function logShoe({ id, commitment, next_commitment: next }) {
  const kept = loggedShoes();
  if (!commitment || kept.some(({ shoe }) => shoe === id)) return;
  writeStored("shoes", [...kept, { shoe: id, commitment, next, rounds: {} }].slice(-SHOES_KEPT));
}

/** @param {Round} round */
function logRound(round) {
  const kept = loggedShoes();
  const logged = kept.find(({ shoe }) => shoe === round.shoe);
  if (!logged) return;
  logged.rounds[round.number] ??= cardsText(round);
  writeStored("shoes", kept);
}

/** @param {import("../lib/context.js").Context} context */
export function logShoes(context) {
  const settled = () => {
    const { round, revealing } = context.state;
    return round?.phase === "settled" && !revealing ? round : null;
  };
  return redrawOnChange(
    context,
    () => [context.state.table?.shoe?.id, settled()?.id],
    () => {
      const [shoe, round] = [context.state.table?.shoe, settled()];
      if (shoe) logShoe(shoe);
      if (round) logRound(round);
    },
  );
}

/** @param {ShoeSummary} shoe @param {string} [previous] the id of the shoe before it */
export function readLog({ id, commitment }, previous) {
  const [own, before] = [id, previous].map((each) => loggedShoes().find(({ shoe }) => shoe === each));
  return {
    commitments: [own?.commitment, before?.next].filter(Boolean),
    rounds: own?.rounds ?? {},
    seeds: offers()
      .filter((offer) => offer.commitment === commitment && !isEmptySeed(offer.seed))
      .map((offer) => offer.seed),
  };
}
