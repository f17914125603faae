// Offers a random client seed for each shoe, unless the player has offered one.

import { api, Refusal } from "../../lib/api.js";
import { noteSeed } from "../../parts/witness.js";

export class SeedOffers {
  #commitment = "";
  /** Settles when the latest offer has been answered. */
  settled = Promise.resolve();

  /** @param {import("../../lib/wire.js").Table} table */
  consider({ id, mode, shoe }) {
    const unshuffled = shoe?.client_seed === null ? shoe.commitment : null;
    const commitment = mode === "solo" ? unshuffled : shoe?.next_commitment;
    if (!commitment || commitment === this.#commitment) return;
    this.#commitment = commitment;
    this.settled = this.#offer(id, commitment);
  }

  /** @param {string} table @param {string} commitment */
  async #offer(table, commitment) {
    try {
      // Asked afresh, since the player may have offered their own in a sheet or another tab.
      const { offers } = await api("GET", `tables/${table}`);
      if (commitment in offers) return;
      const seed = randomSeed();
      await api("PUT", `tables/${table}/seed`, { commitment, client_seed: seed });
      noteSeed(commitment, seed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A shoe that is full or already shuffled needs nothing more. A lost offer is made again.
      if (error.uncertain) this.#commitment = "";
    }
  }
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
