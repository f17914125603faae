// The model adds the dealer's entries to the server's state. Nothing in this folder touches the DOM.

import { list, t } from "../../lib/i18n.js";
import { Listeners } from "../../lib/listeners.js";
import { cardName } from "../../lib/names.js";
import { api } from "../../lib/net/api.js";
import { isFinished } from "../../state/table-state.js";
import { Commands, leaveIfDemoted } from "./commands.js";
import { Duplicates } from "./duplicates.js";
import { EntryQueue } from "./entry-queue.js";
import { toNextShoe, toRound, toUnusedShoe } from "./senders.js";
import { ShoeChange } from "./shoe-change.js";

/** @import { Entry } from "./entry-queue.js" */

export class ConsoleModel extends Listeners {
  /** The dealer says that the next card to be entered was drawn in error. */
  inError = false;
  /** This names the round and revision whose result waits for a supervisor. */
  #awaitingSupervisor = "";
  #duplicates = new Duplicates();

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
    this.shoeChange = new ShoeChange(this.state);
    this.commands = new Commands(this);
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

  /** This is the tournament that is running at the table, if any is. */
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
    return this.commands.busy || this.entries.waiting.length > 0;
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

  get shoeStep() {
    return this.inPlay ? null : this.shoeChange.step;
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

  /** @param {import("./shoe-change.js").ShoeStep | null} step */
  goToShoeStep(step) {
    this.shoeChange.goTo(step);
    this.notify();
  }

  /**
   * Enters a card from the scanner, the keyboard, the pad or the camera.
   * @param {string} card
   * @param {{ambiguity?: Entry["ambiguity"], byCamera?: boolean}} how
   */
  enterCard(card, { ambiguity, byCamera = false }) {
    const [duplicate, { inError }] = [this.#duplicates.check(card, byCamera), this];
    this.inError = false;
    if (this.taken) return this.warn(t("dealer.not_yours", { name: this.table.dealer ?? "" }));
    // Between rounds a repeat is the burn card scanned twice, which needs no warning.
    if (duplicate && !this.onFelt) return;
    if (this.shoeStep && this.shoeStep !== "burn_card")
      return this.warn(t("dealer.not_now", { card: cardName(card) }));
    // A card seen during betting stays exposed, even if it reaches the server after the close.
    const body = { card, exposed: inError || this.bettingIsOpen || !this.inPlay };
    const question = ambiguity ? "layout" : duplicate ? "duplicate" : undefined;
    this.#enter({ action: "cards", body, question, ambiguity });
  }

  takeBack() {
    if (this.#takingBack || !(this.correctable || this.unusedShoe)) return;
    this.#duplicates.forget();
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

  /** Only a table with no burn needs this, since otherwise the burn card starts the shoe. */
  startShoe() {
    this.#enter({ action: "shoe", body: {} });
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

  /** @param {import("../../lib/net/api.js").Refusal} refusal @param {Entry[]} lost */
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
    if (this.taken && this.entries.waiting.length) {
      const cards = cardsOf(this.entries.drop());
      const more = cards && ` ${t("dealer.dropped", { cards })}`;
      this.warn(t("dealer.taken_over", { name: this.table.dealer ?? "" }) + more);
    }
    this.notify();
  }
}

/** Names the cards among some entries, or returns "". @param {Entry[]} entries */
export function cardsOf(entries) {
  return list(entries.flatMap(({ body }) => (body.card ? [cardName(body.card)] : [])));
}
