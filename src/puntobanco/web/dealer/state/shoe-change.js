// The server knows only that a shoe has ended, so the browser keeps the dealer's place in the steps
// of changing it.

import { readStored, writeStored } from "../../lib/device/storage.js";

/** @import { TableState } from "../../state/table-state.js" */
/** @typedef {"remove" | "shuffle" | "cut" | "burn_card" | "start"} ShoeStep */

export class ShoeChange {
  /** @type {{step: ShoeStep | null, key: string}} */
  #reached;
  #state;

  /** @param {TableState} state */
  constructor(state) {
    this.#state = state;
    this.#reached = readStored(`shoe_change.${state.table.id}`, { step: null, key: "" });
  }

  /** @returns {ShoeStep[]} */
  get steps() {
    const { shoe, burn } = this.#state.table;
    const last = burn ? "burn_card" : "start";
    return shoe ? ["remove", "shuffle", "cut", last] : ["shuffle", "cut", last];
  }

  /** It is null while the present shoe is to be used. */
  get step() {
    const { shoe } = this.#state.table;
    const reached = this.#reached.key === this.#key ? this.#reached.step : null;
    return reached ?? (!shoe || shoe.ended_at ? this.steps[0] : null);
  }

  /** @param {ShoeStep | null} step */
  goTo(step) {
    this.#reached = { step, key: this.#key };
    writeStored(`shoe_change.${this.#state.table.id}`, this.#reached);
  }

  /** This key tells one shoe change from the next. */
  get #key() {
    const { table, latestRound } = this.#state;
    return `${table.shoe?.id} ${table.shoe?.ended_at} ${latestRound?.id}`;
  }
}
