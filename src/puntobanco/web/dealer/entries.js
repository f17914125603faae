// What the dealer has entered, on its way to the server: in order, one at a time, and each under
// the revision that the one before it left. It knows no DOM.

import { api, Refusal } from "../lib/api.js";

/** @import { Round } from "../lib/wire.js" */

const AGAIN_MS = 1000;

/**
 * @typedef {object} Entry
 * @property {"cards" | "take-back" | "cut" | "result"} action
 * @property {{card?: string} & Record<string, unknown>} body
 * @property {"twin" | "ninth"} [question] holds it, and all behind it, until the dealer answers
 */

/**
 * @typedef {object} Hooks
 * @property {(round: Round, entry: Entry) => void} onDone
 * @property {(refusal: Refusal, lost: Entry[]) => void} onRefused
 * @property {() => void} onChange
 */

export class Entries {
  /** @type {Entry[]} */
  waiting = [];
  #seen = { round: "", revision: 0 };
  #sending = false;
  #table;
  #hooks;

  /** @param {string} table @param {Hooks} hooks */
  constructor(table, hooks) {
    this.#table = table;
    this.#hooks = hooks;
  }

  /** The entry that waits for the dealer's answer, if any. */
  get asking() {
    return this.waiting[0]?.question ? this.waiting[0] : null;
  }

  /** @param {Entry} entry @param {Round} round as the dealer sees it */
  add(entry, round) {
    if (!this.waiting.length) this.#seen = { round: round.id, revision: round.revision };
    this.waiting.push(entry);
    void this.#send();
  }

  /** @param {boolean} real whether the card in question is really there */
  answer(real) {
    const entry = this.asking;
    if (!entry) return;
    if (!real) this.waiting.shift();
    else if (entry.question === "ninth") entry.body.accept = true;
    delete entry.question;
    void this.#send();
  }

  async #send() {
    this.#hooks.onChange();
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length && !this.asking) {
      await this.#try(this.waiting[0]);
      this.#hooks.onChange();
    }
    this.#sending = false;
  }

  /** @param {Entry} entry */
  async #try(entry) {
    try {
      const path = `tables/${this.#table}/${entry.action}`;
      /** @type {Round} */
      const round = await api("POST", path, { ...entry.body, ...this.#seen });
      this.#seen.revision = round.revision;
      this.waiting.shift();
      this.#hooks.onDone(round, entry);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // With its revision a repeat is safe, however often and however late.
      if (error.uncertain || error.code === "rate_limited") {
        await new Promise((resume) => setTimeout(resume, AGAIN_MS));
      } else if (error.code === "too_many_copies") entry.question = "ninth";
      // Those behind it would land in the wrong hands, so they go too.
      else this.#hooks.onRefused(error, this.waiting.splice(0));
    }
  }
}
