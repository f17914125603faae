// The model adds the dealer's entries and the steps of a shoe change to the server's state. Nothing
// in this folder touches the DOM.

import { api, Refusal } from "../../lib/api.js";
import { list, t } from "../../lib/i18n.js";
import { Listeners } from "../../lib/listeners.js";
import { cardName } from "../../lib/names.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { isFinished } from "../../state/table-state.js";
import { EntryQueue } from "./entry-queue.js";
import { toNextShoe, toRound, toUnusedShoe } from "./senders.js";

/** @import { Entry } from "./entry-queue.js" */
/** @typedef {"remove" | "shuffle" | "cut" | "burn_card" | "start"} ShoeStep */

/** No dealer draws two cards within this time, so the same card again may be a double scan. */
export const DUPLICATE_MS = 1000;
/** Within this time, a card that is typed may be the one that the camera has just entered. */
const AFTER_CAMERA_MS = 8000;

export class ConsoleModel extends Listeners {
  /** The dealer says that the next card to be entered was drawn in error. */
  inError = false;
  /**
   * This is the step that the dealer has reached, and in which shoe change.
   * @type {{chore: ShoeStep | null, after: string}}
   */
  #progress;
  /** This names the round and revision whose result waits for a supervisor. */
  #awaitingSupervisor = "";
  #requesting = false;
  #lastCard = { card: "", at: -Infinity };
  /** This says when the camera last entered each card. @type {Map<string, number>} */
  #seenAt = new Map();
  #shoeId;

  /**
   * @param {import("../../state/server-state.js").ServerState} server
   * @param {TableView} view
   * @param {(text: string) => void} warn
   */
  constructor(server, view, warn) {
    super();
    this.server = server;
    this.socket = server.socket;
    this.warn = warn;
    /** @type {import("../../state/table-state.js").TableState} */
    this.state = server.follow(view);
    this.#shoeId = view.shoe?.id;
    this.#progress = readStored(`shoe_change.${view.id}`, { chore: null, after: "" });
    this.entries = new EntryQueue({
      beforeSending: (retrying) => this.#checkDealer(retrying),
      onRefused: (refusal, lost) => this.#refused(refusal, lost),
      onChange: this.notify,
    });
    this.state.subscribe(() => this.#onServerChange());
  }

  get account() {
    return this.server.account;
  }

  get table() {
    return this.state.table;
  }

  get round() {
    return this.state.latestRound;
  }

  /** This one is running at the table. */
  get tournament() {
    return this.state.tournaments.find(({ status }) => status === "running") ?? null;
  }

  get mine() {
    return this.table.dealer === this.account.name;
  }

  /** Another dealer has the table, so this console only looks on. */
  get taken() {
    return this.table.dealer !== null && !this.mine;
  }

  get busy() {
    return this.#requesting || this.entries.waiting.length > 0;
  }

  get inPlay() {
    return this.round !== null && !isFinished(this.round);
  }

  get bettingIsOpen() {
    const round = this.onFelt;
    return round?.phase === "betting" && this.socket.now() < Date.parse(round.closes_at ?? "");
  }

  /** This is the latest round, unless it belongs to a shoe that has been put away. */
  get onFelt() {
    return this.shoeStep ? null : this.state.roundOfShoe;
  }

  /** This round can still be corrected, even if it has just ended its shoe. */
  get correctable() {
    const { shoe } = this.table;
    const justEnded = this.shoeStep === "remove" && shoe?.ended_at && this.round?.shoe === shoe.id;
    return justEnded ? this.round : this.onFelt;
  }

  /** This is the present shoe until its first round opens, and null after that. */
  get unusedShoe() {
    return this.shoeStep || this.onFelt ? null : this.table.shoe;
  }

  get canTakeBack() {
    const card = this.correctable?.can_take_back ?? this.unusedShoe?.exposed.at(-1);
    return Boolean(card) && !this.taken && !this.#takingBack;
  }

  /** On a slow connection nothing changes at first, so a second press means the same card. */
  get #takingBack() {
    return this.entries.waiting.at(-1)?.action === "take-back";
  }

  /** This key tells one shoe change from the next. */
  get #shoeChangeKey() {
    return `${this.table.shoe?.id} ${this.table.shoe?.ended_at} ${this.round?.id}`;
  }

  /** @returns {ShoeStep | null} */
  get shoeStep() {
    const { shoe } = this.table;
    if (this.inPlay) return null;
    const chosen = this.#progress.after === this.#shoeChangeKey ? this.#progress.chore : null;
    return chosen ?? (!shoe ? "shuffle" : shoe.ended_at ? "remove" : null);
  }

  get needsSupervisor() {
    return this.#awaitingSupervisor === `${this.round?.id} ${this.round?.revision}`;
  }

  /** This many rounds follow the present one. It is null until the cut card is out. */
  get roundsLeft() {
    const { shoe } = this.table;
    if (!shoe || !this.onFelt) return null;
    const { number, cut_card } = this.onFelt;
    if (shoe.last_round !== null) return shoe.last_round - number;
    return cut_card ? shoe.rounds_after_cut : null;
  }

  /** @param {Round} round from an HTTP answer */
  takeRound(round) {
    this.state.takeRound(round);
    this.state.notify();
  }

  /** @param {ShoeStep | null} shoeStep */
  goTo(shoeStep) {
    this.#progress = { chore: shoeStep, after: this.#shoeChangeKey };
    writeStored(`shoe_change.${this.table.id}`, this.#progress);
    this.notify();
  }

  /**
   * Enters a card from the scanner, the keyboard or the pad.
   * @param {string} card
   * @param {import("../input/codes.js").Ambiguity} [ambiguity]
   */
  enterCard(card, ambiguity) {
    const [last, at, { inError }] = [this.#lastCard, performance.now(), this];
    const justSeen = at - (this.#seenAt.get(card) ?? -Infinity) < AFTER_CAMERA_MS;
    const duplicate = justSeen || (last.card === card && at - last.at < DUPLICATE_MS);
    this.#lastCard = { card, at };
    this.inError = false;
    const round = this.onFelt;
    if (this.taken) return this.warn(t("dealer.not_yours", { name: this.table.dealer ?? "" }));
    // Between rounds a repeat is the burn card scanned twice, which needs no warning.
    if (duplicate && !round) return;
    if (this.shoeStep && this.shoeStep !== "burn_card")
      return this.warn(t("dealer.not_now", { card: cardName(card) }));
    // A card seen during betting stays exposed, even if it reaches the server after the close.
    const body = { card, exposed: inError || this.bettingIsOpen || !this.inPlay };
    const question = ambiguity ? "layout" : duplicate ? "twin" : undefined;
    this.#enter({ action: "cards", body, question, ambiguity });
  }

  /**
   * The camera tells two identical cards apart by their places, so it needs no question.
   * @param {string} card
   * @param {boolean} inError
   */
  enterSeenCard(card, inError) {
    this.#lastCard.card = "";
    this.#seenAt.delete(card);
    this.inError ||= inError;
    this.enterCard(card);
    this.#seenAt.set(card, performance.now());
  }

  takeBack() {
    if (this.#takingBack || !(this.correctable || this.unusedShoe)) return;
    this.#lastCard.card = "";
    this.#seenAt.clear();
    this.#enter({ action: "take-back", body: {} });
  }

  /** @param {boolean} out */
  reportCut(out) {
    this.#enter({ action: "cut", body: { out } });
  }

  /** @param {boolean} openNext */
  confirm(openNext) {
    this.#enter({ action: "result", body: { open_next: openNext } });
  }

  async openBetting() {
    const round = await this.#request("POST", "open");
    if (round) this.takeRound(round);
  }

  /** @param {"more-time" | "last-call"} action @param {{seconds?: number}} [more] */
  async moveTimer(action, more) {
    const { id, revision } = this.round ?? {};
    const round = await this.#request("POST", action, { round: id, revision, ...more });
    if (round) this.takeRound(round);
  }

  /** @param {number} betting_seconds from the next round on */
  setPace(betting_seconds) {
    return this.#request("PUT", "pace", { betting_seconds });
  }

  /** Only a table with no burn needs this, since otherwise the burn card starts the shoe. */
  startShoe() {
    this.#enter({ action: "shoe", body: {} });
  }

  /** @param {boolean} paused */
  pause(paused) {
    return this.#request("PUT", "pause", { paused });
  }

  /** @param {{present?: boolean, take_over?: boolean}} presence */
  setPresence(presence) {
    return this.#request("PUT", "dealer", presence);
  }

  /**
   * Says that the dealer is still here. A failure is not shown, as the next one makes up for it.
   */
  async sendHeartbeat() {
    if (this.mine) await api("PUT", `tables/${this.table.id}/dealer`, {}).catch(leaveIfDemoted);
  }

  /** @param {Entry} entry */
  #enter(entry) {
    if (!this.taken) this.entries.add(entry, this.#sender());
  }

  #sender() {
    const { table, correctable: round, unusedShoe: shoe } = this;
    if (round) return toRound(round, (answer) => this.takeRound(answer));
    const takeTable = (/** @type {Table} */ answer) => this.#takeTable(answer);
    return shoe ? toUnusedShoe(table.id, shoe, takeTable) : toNextShoe(table, takeTable);
  }

  /**
   * The server gives the table to whoever acts there. So after a lost connection, this console must
   * learn of a take-over before it sends the entries that have been waiting.
   * @param {boolean} retrying
   */
  async #checkDealer(retrying) {
    if (!retrying && this.socket.live) return;
    this.#takeTable(await api("GET", `tables/${this.table.id}`, undefined, { retry: false }));
  }

  /**
   * Sends a request that waits in no queue. A lost POST is not repeated, as another dealer may have
   * taken over by then.
   * @param {string} method
   * @param {string} action
   * @param {object} [body]
   */
  async #request(method, action, body) {
    if (this.#requesting) return null;
    this.#requesting = true;
    this.notify();
    try {
      return await api(method, `tables/${this.table.id}/${action}`, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refused(error, []);
      return null;
    } finally {
      this.#requesting = false;
      this.notify();
    }
  }

  /** @param {Refusal} refusal @param {Entry[]} lost */
  #refused(refusal, lost) {
    leaveIfDemoted(refusal);
    const cards = cardsOf(lost);
    const more = cards && ` ${t("dealer.not_entered", { cards })}`;
    if (refusal.code === "supervisor_needed") {
      this.#awaitingSupervisor = `${this.round?.id} ${this.round?.revision}`;
      if (!more) return;
    }
    this.warn(refusal.message + more);
  }

  /** @param {Table} table from an HTTP answer */
  #takeTable(table) {
    this.state.takeTable(table);
    this.state.notify();
  }

  #onServerChange() {
    const { shoe, dealer } = this.table;
    if (shoe?.id !== this.#shoeId) this.goTo(null);
    this.#shoeId = shoe?.id;
    if (this.taken && this.entries.waiting.length) {
      const cards = cardsOf(this.entries.drop());
      const more = cards && ` ${t("dealer.dropped", { cards })}`;
      this.warn(t("dealer.taken_over", { name: dealer ?? "" }) + more);
    }
    this.notify();
  }
}

/** Names the cards among some entries, or returns "". @param {Entry[]} entries */
export function cardsOf(entries) {
  return list(entries.flatMap(({ body }) => (body.card ? [cardName(body.card)] : [])));
}

/** Loading the page again leads to the sign-in. @param {unknown} error */
function leaveIfDemoted(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === "forbidden") location.reload();
}
