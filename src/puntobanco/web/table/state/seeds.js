// Offers a random client seed for each shoe, unless the player has offered one.

import { api, Refusal } from "../../lib/api.js";
import { logSeed } from "../../parts/fairness-log.js";

/** A shared table's pages all hear of a new shoe at once, and it is long before the next. */
const SHARED_SPREAD_MS = 10_000;
const LONGEST_PAUSE_MS = 30_000;

export class SeedOffers {
  #commitment = "";
  /** Settles when the latest offer for a solo shoe has been answered, or has failed once. */
  settled = Promise.resolve();

  /** @param {import("../../lib/wire.js").Table & {offers?: Record<string, string>}} table */
  consider({ id, mode, shoe, offers = {} }) {
    const unshuffled = shoe?.client_seed === null ? shoe.commitment : null;
    const commitment = mode === "solo" ? unshuffled : shoe?.next_commitment;
    if (!commitment || commitment === this.#commitment) return;
    this.#commitment = commitment;
    if (commitment in offers) return;
    const offer = () => this.#offer(id, commitment, randomSeed(), 0);
    if (mode === "solo") this.settled = offer();
    else setTimeout(offer, Math.random() * SHARED_SPREAD_MS);
  }

  /**
   * @param {string} table
   * @param {string} commitment
   * @param {string} seed
   * @param {number} failures so far
   */
  async #offer(table, commitment, seed, failures) {
    if (commitment !== this.#commitment) return;
    try {
      // The player may have offered their own in a sheet, another tab or another device.
      const body = { commitment, client_seed: seed, replace: false };
      await api("PUT", `tables/${table}/seed`, body, { retry: false });
      logSeed(commitment, seed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A shoe that is full, shuffled or has the player's seed needs nothing more.
      if (!error.uncertain) return;
      const again = () => this.#offer(table, commitment, seed, failures + 1);
      setTimeout(again, error.pause(failures + 1, LONGEST_PAUSE_MS));
    }
  }
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
