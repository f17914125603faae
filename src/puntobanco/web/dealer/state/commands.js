// These commands run the table, and wait in no queue as the cards do. A lost POST is not repeated,
// as another dealer may have taken over by then.

import { api, explain, Refusal } from "../../lib/net/api.js";

export class Commands {
  busy = false;
  #model;

  /** @param {import("./model.js").ConsoleModel} model */
  constructor(model) {
    this.#model = model;
  }

  async openBetting() {
    const round = await this.#send("POST", "open");
    if (round) this.#model.takeRound(round);
  }

  /** @param {"more-time" | "last-call"} action @param {{seconds?: number}} [more] */
  async moveTimer(action, more) {
    const { id, revision } = this.#model.round ?? {};
    const round = await this.#send("POST", action, { round: id, revision, ...more });
    if (round) this.#model.takeRound(round);
  }

  /** @param {number} betting_seconds from the next round on */
  setPace(betting_seconds) {
    return this.#send("PUT", "pace", { betting_seconds });
  }

  /** @param {boolean} paused */
  pause(paused) {
    return this.#send("PUT", "pause", { paused });
  }

  /** @param {{present?: boolean, take_over?: boolean}} presence */
  setPresence(presence) {
    return this.#send("PUT", "dealer", presence);
  }

  /** Says that the dealer is still here. A failure is not shown, as the next one makes up for it. */
  async sendHeartbeat() {
    const { mine, table } = this.#model;
    if (mine) await api("PUT", `tables/${table.id}/dealer`, {}).catch(leaveIfDemoted);
  }

  /** @param {string} method @param {string} action @param {object} [body] */
  async #send(method, action, body) {
    if (this.busy) return null;
    const { table, notify, warn } = this.#model;
    this.busy = true;
    notify();
    try {
      return await api(method, `tables/${table.id}/${action}`, body);
    } catch (error) {
      leaveIfDemoted(error);
      warn(explain(error));
      return null;
    } finally {
      this.busy = false;
      notify();
    }
  }
}

/** Loading the page again leads to the sign-in. @param {unknown} error */
export function leaveIfDemoted(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === "forbidden") location.reload();
}
