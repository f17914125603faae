// The dealer's entries go to the server in order, and one at a time.

import { Refusal } from "../../lib/net/api.js";
import { backOff, sleep } from "../../lib/net/backoff.js";

/** @import { Sender } from "./senders.js" */

/**
 * @typedef {object} Entry
 * @property {"cards" | "take-back" | "cut" | "result" | "shoe"} action
 * @property {{card?: string} & Record<string, unknown>} body
 * @property {"duplicate" | "extra_copy" | "layout"} [question] holds it, and all behind it, until answered
 * @property {import("../input/codes.js").Ambiguity} [ambiguity] for a question of layout
 */

/**
 * @typedef {object} Hooks
 * @property {(retrying: boolean) => Promise<void>} beforeSending may drop the entries
 * @property {(refusal: Refusal, lost: Entry[]) => void} onRefused
 * @property {() => void} onChange
 */

export class EntryQueue {
  /** @type {Entry[]} */
  waiting = [];
  /** @type {Sender | null} */
  #sender = null;
  /** This aborts the request that is on its way. @type {AbortController | null} */
  #attempt = null;
  #failures = 0;
  #hooks;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** This entry waits for the dealer to answer its question. */
  get asking() {
    return this.waiting[0]?.question ? this.waiting[0] : null;
  }

  /** @param {Entry} entry @param {Sender} sender is used unless the entry joins others that wait */
  add(entry, sender) {
    if (!this.waiting.length) this.#sender = sender;
    this.waiting.push(entry);
    void this.#send();
  }

  /** @param {string | null} card the one that is really there, if any is */
  answer(card) {
    const entry = this.asking;
    if (!entry) return;
    if (card) {
      entry.ambiguity?.settle(card);
      entry.body = { ...entry.body, card, accept: entry.question === "extra_copy" };
    } else this.waiting.shift();
    delete entry.question;
    void this.#send();
  }

  /** Empties the queue, and returns the entries that were not sent. */
  drop() {
    this.#attempt?.abort();
    return this.waiting.splice(0);
  }

  async #send() {
    this.#hooks.onChange();
    if (this.#attempt) return;
    while (this.#sender && this.waiting.length && !this.asking) {
      this.#attempt = new AbortController();
      await this.#try(this.#sender, this.waiting[0], this.#attempt.signal);
      this.#hooks.onChange();
    }
    this.#attempt = null;
  }

  /** @param {Sender} sender @param {Entry} entry @param {AbortSignal} signal */
  async #try(sender, entry, signal) {
    try {
      await this.#hooks.beforeSending(this.#failures > 0);
      if (!signal.aborted) await sender(entry, signal);
      if (!signal.aborted) this.waiting.shift();
      this.#failures = 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (signal.aborted) return;
      // Each entry carries a revision, so a repeat is safe, however often and however late.
      if (error.uncertain || error.code === "rate_limited") {
        await sleep(backOff(++this.#failures));
      } else if (error.code === "too_many_copies" && !entry.body.accept) entry.question = "extra_copy";
      // The cards behind a refused one would land in the wrong hands, so they are dropped too.
      else this.#hooks.onRefused(error, this.drop());
    }
  }
}
