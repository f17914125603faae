// This sends one change of a slip. A request with no answer may or may not have arrived, so it is
// repeated until the server answers or the socket shows the outcome. Its revision makes that safe.

import { api, Refusal } from "../../lib/api.js";
import { backOff, sleep } from "../../lib/backoff.js";
import { amountsOf, placedOn, same, stakesOf } from "../../state/stakes.js";

/** @import { Stakes } from "../../state/stakes.js" */

/** The socket's `me` may trail its `round` by this much, as it does with two servers. */
const SLIP_LAG_MS = 3500;

export class SlipRequest {
  #done = false;
  /** @type {(refusal: Refusal | null) => void} */
  #resolve = () => {};
  /** This is null if the server took the change. @type {Promise<Refusal | null>} */
  outcome = new Promise((resolve) => (this.#resolve = resolve));
  #closedTimer = 0;
  #revision;
  #state;
  #wanted;

  /**
   * @param {import("../../state/table-state.js").TableState} state
   * @param {{round: string, stakes: Stakes, action?: "confirm" | "deal"}} wanted
   */
  constructor(state, wanted) {
    this.#state = state;
    this.#wanted = wanted;
    this.#revision = state.slips.get(wanted.round)?.slip_revision ?? 0;
  }

  async send() {
    for (let failures = 1; !this.#done; failures += 1) {
      try {
        this.#state.takeOwnRound(await this.#fetch());
        this.#end(null);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!error.uncertain) this.#end(error);
        else await sleep(backOff(failures));
      }
    }
  }

  /** Looks for the outcome in what the socket has said. */
  review() {
    if (this.#hasArrived()) return this.#end(null);
    const { round } = this.#wanted;
    const { rounds, recentIds, current } = this.#state;
    if (!current) {
      clearTimeout(this.#closedTimer);
      this.#closedTimer = 0;
    } else if (recentIds.includes(round) && rounds.get(round)?.phase !== "betting") {
      const giveUp = () => this.#end(new Refusal({ code: "betting_closed" }));
      this.#closedTimer ||= setTimeout(giveUp, SLIP_LAG_MS);
    }
  }

  #fetch() {
    const { round, stakes, action } = this.#wanted;
    const path = `tables/${this.#state.table.id}`;
    const place = { round, revision: this.#revision };
    if (action === "deal") return api("POST", `${path}/deal`, place, { retry: false });
    /** @type {Schemas["SlipBody"]} */
    const slip = { ...place, stakes: amountsOf(stakes), confirm: action === "confirm" };
    return api("PUT", `${path}/slip`, slip, { retry: false });
  }

  #hasArrived() {
    const { round, stakes, action } = this.#wanted;
    const slip = this.#state.slips.get(round);
    if (!slip) return false;
    if (action === "deal") {
      return slip.phase === "settled" && this.#state.rounds.get(round)?.phase === "settled";
    }
    const saved = action === "confirm" ? stakesOf(slip, "confirmed") : placedOn(slip);
    return slip.slip_revision > this.#revision && same(saved, stakes);
  }

  /** @param {Refusal | null} refusal */
  #end(refusal) {
    this.#done = true;
    clearTimeout(this.#closedTimer);
    this.#resolve(refusal);
  }
}
