// A seat at one table: all that the page knows and can do. Nothing under state/ touches the DOM.

import { api, Refusal } from "../../lib/api.js";
import { toAmount, toCents } from "../../lib/money.js";
import { Facts, isFinished } from "./facts.js";
import { Felt } from "./felt.js";
import { SeedOffers } from "./seeds.js";
import { SlipKeeper, spoilsAll } from "./slip.js";
import { stakesOf, sum } from "./stakes.js";

/** @import { Account, Room, TableView } from "../../lib/wire.js" */

const CATCH_UP_AGAIN_MS = 2000;

export class Seat {
  /** False from a break or a sleep until the page has caught up. */
  current = false;
  /** @type {(refusal: Refusal) => void} */
  onRefusal = () => {};
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #seeds = new SeedOffers();
  /** Counts socket messages about the table, to tell whether an answer has been overtaken. */
  #heard = { table: 0, roads: 0, totals: 0 };
  #catchUps = 0;
  #timer = 0;
  #style;

  /**
   * @param {{room: Room, account: Account, view: TableView}} start
   * @param {import("../../lib/socket.js").Socket} socket
   * @param {() => import("./felt.js").Style} style
   */
  constructor({ room, account, view }, socket, style) {
    this.socket = socket;
    this.#style = style;
    this.facts = new Facts(view, account);
    this.felt = new Felt(this.facts);
    this.slip = new SlipKeeper(this.facts, {
      changed: () => this.update(),
      refused: (refusal) => this.#refused(refusal),
      beforeDeal: () => this.#seeds.settled,
    });
    /** The chip in the player's hand, in cents. */
    this.chip = firstChip(view);
    /** What the player has been shown. */
    this.shown = {
      room,
      account,
      table: this.facts.table,
      round: this.felt.round,
      roads: view.roads,
      revealing: false,
    };
    this.#listen();
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Whether the round in play is open by the server's clock. */
  get bettingOpen() {
    const round = this.facts.round;
    if (round?.phase !== "betting") return false;
    return !round.closes_at || this.socket.now() < Date.parse(round.closes_at);
  }

  /** A paused solo table lets the chips that are down be played, and takes no others. */
  get idleSolo() {
    const { mode, status } = this.facts.table;
    return mode === "solo" && status === "paused" && !sum(this.slip.stakes);
  }

  /** Why no chip can be moved now, as the key of its words. Empty if one can. */
  get obstacle() {
    const { table, slip } = this.facts;
    if (!this.current) return "reconnecting";
    if (this.slip.dealing || (table.mode === "solo" && this.felt.holdsResult))
      return "refusal.round_in_progress";
    if (this.idleSolo) return "refusal.table_paused";
    if (this.bettingOpen) return slip?.slip_closed ? "refusal.already_confirmed" : "";
    if (table.status === "paused") return "refusal.table_paused";
    return table.status === "no_dealer" ? "refusal.no_dealer" : "refusal.betting_closed";
  }

  /** Whether chips on the table play without a press of Confirm. */
  get autoConfirms() {
    return this.facts.table.terms.auto_confirm && this.facts.account.auto_confirm;
  }

  /** The stakes that lie on the felt. */
  get stakes() {
    return this.felt.behind ? stakesOf(this.shown.round) : this.slip.stakes;
  }

  /** @param {number} cents */
  pick(cents) {
    this.chip = cents;
    this.update();
  }

  newGame() {
    if (this.felt.told) this.felt.clear();
    this.update();
  }

  /** @param {string} [place] turns one squeezed card up, or all of them */
  turn(place) {
    this.felt.reveal?.turn(performance.now(), place);
    this.update();
  }

  /** Moves the felt on, works out what may be shown, and tells the listeners. */
  update() {
    const { facts, felt } = this;
    const now = performance.now();
    const due = felt.advance(now, this.#style(), sum(this.slip.stakes) > 0);
    clearTimeout(this.#timer);
    if (due < Infinity) this.#timer = setTimeout(() => this.update(), due - now);

    const round = felt.round;
    const untold = round !== null && !felt.told;
    const roadsTell =
      untold && facts.roads.shoe === round.shoe && facts.roads.through >= round.number;
    const held = felt.holdsResult || this.slip.dealing;
    this.shown = {
      room: this.shown.room,
      account: { ...facts.account, balance: toAmount(this.#balance()) },
      table: held ? this.shown.table : facts.table,
      round,
      roads: held || roadsTell ? this.shown.roads : facts.roads,
      revealing: held || Boolean(felt.whole && !felt.reveal?.isComplete(felt.whole)),
    };
    const chips = facts.table.terms.chips.map(toCents);
    if (!chips.includes(this.chip)) this.chip = firstChip(facts.table);
    this.#seeds.consider(facts.table);
    for (const listener of [...this.#listeners]) listener();
  }

  /** The balance less chips that are still on their way, and without a win that is yet to be shown. */
  #balance() {
    const { account, booked, round } = this.facts;
    const slipOn = (/** @type {string | undefined} */ id) =>
      booked.find((slip) => slip.round === id);
    let cents = toCents(account.balance);
    const inPlay = slipOn(round?.id);
    if (round?.phase === "betting" && (inPlay?.phase ?? "betting") === "betting") {
      cents += sum(stakesOf(inPlay)) - sum(this.slip.stakes);
    }
    const onFelt = slipOn(this.felt.reveal?.id);
    if (onFelt?.phase === "settled" && !this.felt.told) cents -= sum(stakesOf(onFelt, "returned"));
    return Math.max(0, cents);
  }

  #listen() {
    const { facts, socket } = this;
    socket.on("table", ({ table }) => {
      const statusChanged = table.status !== facts.table.status;
      facts.takeTable(table);
      this.#hear("table");
      // Asking for a table wakes it.
      if (statusChanged && table.status === "resting") void this.catchUp();
    });
    socket.on("roads", ({ roads }) => {
      facts.roads = roads;
      this.#hear("roads");
    });
    socket.on("totals", ({ totals }) => {
      facts.totals = totals;
      this.#hear("totals");
    });
    socket.on("round", ({ round }) => {
      facts.takeRound(round);
      this.update();
    });
    socket.on("me", (me) => {
      facts.takeMe(me);
      this.update();
    });
    socket.onLive(() => void this.catchUp());
    socket.follow(facts.table.id);
    if (socket.live) void this.catchUp();
  }

  /** @param {"table" | "roads" | "totals"} type */
  #hear(type) {
    this.#heard[type] += 1;
    this.update();
  }

  /** Takes no chip until the table has been read afresh. */
  async catchUp() {
    const { facts } = this;
    const attempt = ++this.#catchUps;
    const before = { ...this.#heard };
    this.current = false;
    this.update();
    if (!this.socket.live) return;
    try {
      /** @type {TableView} */
      const view = await api("GET", `tables/${facts.table.id}`);
      if (attempt !== this.#catchUps) return;
      if (before.table === this.#heard.table) facts.table = view;
      if (before.roads === this.#heard.roads) facts.roads = view.roads;
      if (before.totals === this.#heard.totals) facts.totals = view.totals;
      facts.takeView(view);
      const onFelt = this.felt.whole;
      if (this.felt.behind && !(onFelt && isFinished(onFelt))) this.felt.clear();
      this.current = true;
      this.update();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.uncertain) this.onRefusal(error);
      setTimeout(() => attempt === this.#catchUps && this.catchUp(), CATCH_UP_AGAIN_MS);
    }
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    this.onRefusal(refusal);
    if (spoilsAll(refusal)) void this.catchUp();
  }
}

/**
 * The highest chip that does not pass the table's minimum.
 * @param {import("../../lib/wire.js").Table} table
 */
function firstChip({ terms, limits }) {
  const chips = terms.chips.map(toCents);
  return chips.findLast((cents) => cents <= toCents(limits.player.min)) ?? chips[0];
}
