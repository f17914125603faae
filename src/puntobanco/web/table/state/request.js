// This sends one change of a slip. A request with no answer may or may not have arrived, so it is
// repeated until the server answers or the socket shows the outcome. Its revision makes that safe.

import { api, Refusal } from "../../lib/net/api.js";
import { backOff, sleep } from "../../lib/net/backoff.js";
import { amountsOf, placedOn, same, stakesOf } from "../../state/stakes.js";

/** @import { Stakes } from "../../state/stakes.js" */

/** The socket's `me` may trail its `round` by this much, as it does with two servers. */
const SLIP_LAG_MS = 3500;

export class SlipRequest {
  #ended = new AbortController();
  /** @type {(refusal: Refusal | null) => void} */
  #resolve = () => {};
  /** This is null if the server took the change. @type {Promise<Refusal | null>} */
  outcome = new Promise((resolve) => (this.#resolve = resolve));
  #closedTimer = 0;
  #revision;
  #socket;
  #state;
  #wanted;

  /**
   * @param {import("../../lib/net/socket.js").Socket} socket
   * @param {import("../../state/table-state.js").TableState} state
   * @param {{round: string, stakes: Stakes, action?: "confirm" | "deal"}} wanted
   */
  constructor(socket, state, wanted) {
    this.#socket = socket;
    this.#state = state;
    this.#wanted = wanted;
    this.#revision = state.slips.get(wanted.round)?.slip_revision ?? 0;
  }

  async send() {
    for (let failures = 1; !this.#ended.signal.aborted; failures += 1) {
      try {
        await (this.#wanted.action === "deal" ? this.#deal() : this.#putSlip());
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

  async #deal() {
    const body = { round: this.#wanted.round, revision: this.#revision };
    const path = `tables/${this.#state.table.id}/deal`;
    this.#state.takeOwnRound(await api("POST", path, body, { retry: false }));
  }

  async #putSlip() {
    const { round, stakes, action } = this.#wanted;
    const place = { table: this.#state.table.id, round, revision: this.#revision };
    const slip = { ...place, stakes: amountsOf(stakes), confirm: action === "confirm" };
    const answer = await this.#socket.sendSlip(slip, this.#ended.signal);
    if ("problem" in answer) throw new Refusal(answer.problem);
    this.#state.takeSlip(answer.slip);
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
    this.#ended.abort();
    clearTimeout(this.#closedTimer);
    this.#resolve(refusal);
  }
}
