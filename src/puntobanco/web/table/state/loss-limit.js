// The socket does not say when a loss limit stops the player. The page learns it from a refusal,
// and only then polls the server to see whether it still applies.

import { toCents } from "../../lib/money.js";
import { readInBackground, Refusal } from "../../lib/net/api.js";

const POLL_MS = 60_000;

/** @param {Schemas["CareView"]} care */
export function leftToBet({ limits }) {
  const set = Object.values(limits).filter(({ amount }) => amount !== null);
  return Math.min(...set.map(({ amount, used }) => toCents(amount) - toCents(used)));
}

export class LossLimit {
  /** This is what the tightest loss limit leaves to bet, in cents, as far as the page knows. */
  left = Infinity;
  /** This is the account's revision when `left` was learned. */
  #revision = 0;
  #timer = 0;
  #model;

  /** @param {import("./model.js").TableModel} model */
  constructor(model) {
    this.#model = model;
  }

  /** @param {Refusal} refusal */
  takeRefusal({ code, problem }) {
    if (code === "loss_limit") this.#learn(toCents(problem.available));
  }

  /** A win or a chip taken back changes the account, and may leave more to bet. */
  review() {
    const changed = this.#model.account.revision !== this.#revision;
    if (this.left < Infinity && changed) void this.#fetchLimits();
  }

  /** @param {number} left */
  #learn(left) {
    this.left = left < this.#model.lowestBet ? left : Infinity;
    this.#revision = this.#model.account.revision;
    clearTimeout(this.#timer);
    if (this.left < Infinity) this.#timer = setTimeout(() => this.#fetchLimits(), POLL_MS);
  }

  async #fetchLimits() {
    if (this.#model.closed) return;
    // This sets the next try, in case this one fails.
    this.#learn(this.left);
    try {
      this.#learn(leftToBet(await readInBackground("me/care")));
      this.#model.update();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
