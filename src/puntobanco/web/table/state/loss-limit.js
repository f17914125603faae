// Whether a loss limit keeps the player from betting. The socket does not say, so the page learns
// it from a refusal, and only then asks the server from time to time whether it still holds.

import { readInBackground, Refusal } from "../../lib/api.js";
import { toCents } from "../../lib/money.js";

const ASK_EVERY_MS = 60_000;

export class LossLimit {
  /** What the tightest loss limit leaves to bet, in cents, as far as the page knows. */
  left = Infinity;
  /** The account's revision when `left` was learned. */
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

  /** A change to the account, such as a win or a chip taken back, may have made room. */
  review() {
    if (this.left < Infinity && this.#model.account.revision !== this.#revision) void this.#ask();
  }

  /** @param {number} left */
  #learn(left) {
    this.left = left < this.#model.lowestBet ? left : Infinity;
    this.#revision = this.#model.account.revision;
    clearTimeout(this.#timer);
    if (this.left < Infinity) this.#timer = setTimeout(() => this.#ask(), ASK_EVERY_MS);
  }

  async #ask() {
    // This sets the next try, in case this one fails.
    this.#learn(this.left);
    try {
      /** @type {import("../../lib/wire.js").Schemas["CareView"]} */
      const { limits } = await readInBackground("me/care");
      const set = Object.values(limits).filter(({ amount }) => amount !== null);
      this.#learn(Math.min(...set.map(({ amount, used }) => toCents(amount) - toCents(used))));
      this.#model.update();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
