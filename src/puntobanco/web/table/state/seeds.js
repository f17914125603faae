// The page offers a random client seed for each shoe, unless the player has offered one.

import { api, retryInBackground } from "../../lib/net/api.js";
import { logSeed } from "../../parts/fairness-log.js";

/**
 * All of a shared table's pages hear of a new shoe at once, so they spread their offers out. In a
 * crowd most then learn that the shoe has enough seeds, and offer none.
 */
const SPREAD_MS = { least: 10_000, forEachPlayer: 50 };

export class SeedOffers {
  #commitment = "";
  #offering = new AbortController();
  /** Settles when the latest offer for a solo shoe has been answered, or has failed once. */
  settled = Promise.resolve();

  /** @param {{table: Table & Partial<TableView>, totals: Schemas["TotalsView"] | null}} state */
  consider({ table: { id, mode, shoe, offers = {} }, totals }) {
    if (totals?.seeds_full === this.#commitment) this.#offering.abort();
    const unshuffled = shoe?.client_seed === null ? shoe.commitment : null;
    const commitment = mode === "solo" ? unshuffled : shoe?.next_commitment;
    if (!commitment || commitment === this.#commitment) return;
    this.#commitment = commitment;
    this.#offering.abort();
    if (commitment in offers || totals?.seeds_full === commitment) return;
    const { signal } = (this.#offering = new AbortController());
    const seed = randomSeed();
    // The server refuses the offer if the shoe is full, shuffled or has the player's seed already.
    const offer = () => retryInBackground(() => offerSeed(id, commitment, seed), signal);
    const spread = Math.max(SPREAD_MS.least, SPREAD_MS.forEachPlayer * (totals?.players ?? 0));
    if (mode === "solo") this.settled = offer();
    else setTimeout(offer, Math.random() * spread);
  }
}

/** @param {string} table @param {string} commitment @param {string} seed */
async function offerSeed(table, commitment, seed) {
  // The player may have offered their own in a sheet, another tab or another device.
  const body = { commitment, client_seed: seed, replace: false };
  await api("PUT", `tables/${table}/seed`, body, { retry: false });
  logSeed(commitment, seed);
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
