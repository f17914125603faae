// The console's state, and all that a dealer can do. It knows no DOM.

import { api, Refusal } from "../lib/api.js";
import { list, t } from "../lib/i18n.js";
import { cardName } from "../lib/names.js";
import { Entries } from "./entries.js";

/** @import { Account, Round, Table, TableView, Totals } from "../lib/wire.js" */
/** @typedef {"remove" | "shuffle" | "cut" | "burn_card" | "start"} Chore */

const TWIN_MS = 1000;

export class Desk {
  /** The chore of a shoe change that the dealer has got to. @type {Chore | null} */
  chosenChore = null;
  /** The round and revision whose result waits for a supervisor. */
  #referred = "";
  #asking = false;
  #lastCard = { card: "", at: -Infinity };
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {Account} account
   * @param {TableView} view
   * @param {import("../lib/socket.js").Socket} socket
   * @param {(text: string) => void} warn
   */
  constructor(account, view, socket, warn) {
    this.account = account;
    this.socket = socket;
    this.warn = warn;
    /** @type {Table} */
    this.table = view;
    /** @type {Round | null} */
    this.round = view.round;
    /** @type {Totals | null} */
    this.totals = view.totals;
    this.entries = new Entries(view.id, {
      onDone: (round) => this.takeRound(round),
      onRefused: (refusal, lost) => this.#refused(refusal, lost),
      onChange: () => this.changed(),
    });
    socket.on("table", ({ table }) => this.#takeTable(table));
    socket.on("round", ({ round }) => this.takeRound(round));
    socket.on("totals", ({ totals }) => this.#take({ totals }));
    socket.on("me", (me) => this.#take({ account: me }));
    socket.onLive(() => this.changed());
    socket.follow(view.id);
  }

  /** @param {() => void} listener */
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  changed() {
    for (const listener of this.#listeners) listener();
  }

  get mine() {
    return this.table.dealer === this.account.name;
  }

  /** Another dealer has the table, so this console only looks on. */
  get taken() {
    return this.table.dealer !== null && !this.mine;
  }

  get busy() {
    return this.#asking || this.entries.waiting.length > 0;
  }

  get inPlay() {
    return this.round?.phase === "betting" || this.round?.phase === "dealing";
  }

  /** The present round, unless it belongs to a shoe that has been put away. */
  get onFelt() {
    return !this.chore && this.round?.shoe === this.table.shoe?.id ? this.round : null;
  }

  /** @returns {Chore | null} */
  get chore() {
    const { shoe } = this.table;
    if (this.inPlay) return null;
    return this.chosenChore ?? (!shoe ? "shuffle" : shoe.ended_at ? "remove" : null);
  }

  get needsSupervisor() {
    return this.#referred === `${this.round?.id} ${this.round?.revision}`;
  }

  /** How many rounds follow this one, once the cut card is out. */
  get roundsLeft() {
    const { shoe } = this.table;
    if (!shoe || !this.onFelt) return null;
    const { number, cut_card } = this.onFelt;
    if (shoe.last_round !== null) return shoe.last_round - number;
    return cut_card ? shoe.rounds_after_cut : null;
  }

  /** @param {Round} round */
  takeRound(round) {
    const held = this.round;
    const same = held?.id === round.id;
    if (held && (same ? round.version < held.version : round.opened_at < held.opened_at)) return;
    if (!same) this.chosenChore = null;
    this.#take({ round });
  }

  /** @param {Chore | null} chore */
  goTo(chore) {
    this.#take({ chosenChore: chore });
  }

  /**
   * A card from the scanner, the keyboard or the pad.
   * @param {string} card
   * @param {boolean} inError the dealer says that it was drawn in error
   */
  enterCard(card, inError) {
    const [last, at] = [this.#lastCard, performance.now()];
    const twin = last.card === card && at - last.at < TWIN_MS;
    this.#lastCard = { card, at };
    const round = this.onFelt;
    if (this.taken) return this.warn(t("dealer.not_yours", { name: this.table.dealer ?? "" }));
    if (this.chore === "burn_card") return void this.startShoe(card);
    // The burn card, read twice, is nothing to warn of.
    if (!round) return twin ? undefined : this.warn(t("dealer.not_now", { card: cardName(card) }));
    // A card seen during betting stays exposed, even if it reaches the server after the close.
    const early =
      round.phase === "betting" && this.socket.now() < Date.parse(round.closes_at ?? "");
    const body = { card, exposed: inError || early || !this.inPlay };
    this.entries.add({ action: "cards", body, question: twin ? "twin" : undefined }, round);
  }

  takeBack() {
    this.#lastCard.card = "";
    this.#enter("take-back", {});
  }

  /** @param {boolean} out */
  reportCut(out) {
    this.#enter("cut", { out });
  }

  /** @param {boolean} openNext */
  confirm(openNext) {
    this.#enter("result", { open_next: openNext });
  }

  async openBetting() {
    const round = await this.#ask("POST", "open");
    if (round) this.takeRound(round);
  }

  /** @param {string} [card] the one shown for the burn */
  async startShoe(card) {
    const body = { ends: this.table.shoe?.id ?? null, burn_card: card };
    const table = await this.#ask("POST", "shoe", body);
    if (table && table.shoe.id !== this.table.shoe?.id) this.#takeTable(table);
  }

  /** @param {boolean} paused */
  pause(paused) {
    return this.#ask("PUT", "pause", { paused });
  }

  /** @param {{present?: boolean, take_over?: boolean}} presence */
  attend(presence) {
    return this.#ask("PUT", "dealer", presence);
  }

  /** Says that the dealer is still here. A miss needs no word: the next one makes up for it. */
  async beat() {
    if (this.mine) await api("PUT", `tables/${this.table.id}/dealer`, {}).catch(leaveIfSignedOut);
  }

  /** @param {import("./entries.js").Entry["action"]} action @param {Record<string, unknown>} body */
  #enter(action, body) {
    if (this.onFelt && !this.taken) this.entries.add({ action, body }, this.onFelt);
  }

  /** One of the requests that need no revision. @param {string} method @param {string} action @param {object} [body] */
  async #ask(method, action, body) {
    if (this.#asking) return null;
    this.#asking = true;
    this.changed();
    try {
      return await api(method, `tables/${this.table.id}/${action}`, body, { retry: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refused(error, []);
      return null;
    } finally {
      this.#asking = false;
      this.changed();
    }
  }

  /** @param {Refusal} refusal @param {import("./entries.js").Entry[]} lost */
  #refused(refusal, lost) {
    leaveIfSignedOut(refusal);
    const cards = lost.flatMap(({ body }) => (body.card ? [cardName(body.card)] : []));
    const more = cards.length ? ` ${t("dealer.not_entered", { cards: list(cards) })}` : "";
    if (refusal.code === "supervisor_needed") {
      this.#referred = `${this.round?.id} ${this.round?.revision}`;
      if (!more) return;
    }
    this.warn(refusal.message + more);
  }

  /** @param {Table} table */
  #takeTable(table) {
    if (table.shoe?.id !== this.table.shoe?.id) this.chosenChore = null;
    this.#take({ table });
  }

  /** @param {Partial<Desk>} news */
  #take(news) {
    Object.assign(this, news);
    this.changed();
  }
}

/** Loading the page again leads to the sign-in. @param {unknown} error */
export function leaveIfSignedOut(error) {
  if (!(error instanceof Refusal)) throw error;
  if (["unauthenticated", "forbidden", "suspended"].includes(error.code)) location.reload();
}
