// This joins the models of several tables, which share one balance, one chip and one Undo.

import { Listeners } from "../../lib/listeners.js";
import { toAmount, toCents } from "../../lib/money.js";
import { sum } from "../../state/stakes.js";
import { TableModel } from "../../table/state/model.js";

/** A small card cannot be squeezed, and the pause after the last one lets it be read. */
const REVEAL = { pace: { between: 120, turning: 350 }, squeeze: false };

export class MultiModel extends Listeners {
  /** These are the tables on the page, in order. @type {TableModel[]} */
  tables = [];
  /**
   * A table that has left the page stays here until its moves are answered.
   * @type {Map<string, TableModel>}
   */
  #open = new Map();
  /** Each step lists the tables that one press changed. @type {TableModel[][]} */
  #steps = [];
  #picked = 0;
  #reviewDue = false;

  /** @param {import("../../state/server-state.js").ServerState} server @param {Room} room */
  constructor(server, room) {
    super();
    this.server = server;
    this.room = room;
    server.subscribe(this.#changed);
    server.socket.onLive(this.#changed);
  }

  get ids() {
    return this.tables.map(idOf);
  }

  /** This is in cents. It leaves out every table's unsent chips and unshown wins. */
  get balance() {
    return Math.max(0, toCents(this.server.account.balance) + this.#offsets());
  }

  /** These are all the credits that lie on the tables, side bets too, in cents. */
  get totalBet() {
    const inCredits = this.tables.filter((table) => !table.tournament);
    return inCredits.reduce((cents, table) => cents + sum(table.stakes), 0);
  }

  /** The rack holds every chip that any of the tables offers. */
  get chips() {
    const all = this.tables.flatMap(({ state }) => state.table.terms.chips.map(toCents));
    return [...new Set(all)].sort((a, b) => a - b);
  }

  /** Until the player picks a chip, it is one that meets the minimum at half of the tables. */
  get chip() {
    if (this.chips.includes(this.#picked)) return this.#picked;
    const usual = this.tables.map(({ chip }) => chip).sort((a, b) => a - b);
    return usual[Math.floor((usual.length - 1) / 2)] ?? 0;
  }

  /** @returns {import("../../lib/context.js").Shown} */
  get shown() {
    return {
      room: this.room,
      account: { ...this.server.account, balance: toAmount(this.balance) },
      table: null,
      tableIds: this.ids,
      round: null,
      roads: null,
      revealing: this.tables.some(({ felt }) => felt.holdsResult),
    };
  }

  /** These tables have chips that can be taken back now. */
  get clearable() {
    return this.tables.filter((table) => !table.blockedReason && table.slip.hasUnconfirmed);
  }

  get canUndo() {
    return this.#steps.flat().some(this.#canUndoAt);
  }

  /** @param {string} id */
  find(id) {
    return this.tables.find((table) => idOf(table) === id);
  }

  /**
   * @param {string[]} ids
   * @param {TableView[]} views of those that are not on the page yet
   */
  show(ids, views) {
    for (const view of views) if (!this.#open.has(view.id)) this.#openTable(view);
    this.tables = ids.flatMap((id) => this.#open.get(id) ?? []);
    this.#changed();
  }

  /** @param {number} cents */
  pick(cents) {
    this.#picked = cents;
    this.#changed();
  }

  /** Call it after a press has moved chips. @param {...TableModel} tables */
  recordMove(...tables) {
    // The chip must not change by itself when another table is added.
    this.#picked = this.chip;
    this.#steps = [...this.#steps.filter((step) => step.some(({ slip }) => slip.canUndo)), tables];
  }

  /** A refused move has undone itself. @param {TableModel} table */
  forgetMove(table) {
    const step = this.#steps.findLast((tables) => tables.includes(table));
    step?.splice(step.indexOf(table), 1);
  }

  /** Undoes the latest move that can still be undone, at whichever table it was made. */
  undo() {
    const index = this.#steps.findLastIndex((step) => step.some(this.#canUndoAt));
    if (index < 0) return;
    const [step] = this.#steps.splice(index, 1);
    for (const table of step.filter(this.#canUndoAt)) table.slip.undo();
  }

  clear() {
    const tables = this.clearable;
    for (const table of tables) table.slip.clear();
    this.recordMove(...tables);
  }

  /** @param {TableModel} table */
  #canUndoAt = (table) => this.tables.includes(table) && !table.blockedReason && table.slip.canUndo;

  /** @param {TableModel} [except] */
  #offsets(except) {
    const counted = [...this.#open.values()].filter((table) => table !== except);
    return counted.reduce((cents, table) => cents + table.balanceOffset, 0);
  }

  /** @param {TableView} view */
  #openTable(view) {
    const table = new TableModel(this.server, this.room, view, () => REVEAL);
    table.showsStack = false;
    table.otherOffsets = () => this.#offsets(table);
    table.subscribe(this.#changed);
    this.#open.set(view.id, table);
  }

  /**
   * The tables take a message about the account one after another. Until the last has taken it, the
   * balance could hold a result that is yet to be shown, so the listeners are called afterwards.
   */
  #changed = () => {
    if (this.#reviewDue) return;
    this.#reviewDue = true;
    queueMicrotask(() => this.#review());
  };

  #review() {
    for (const [id, table] of this.#open) {
      if (this.tables.includes(table) || table.slip.waiting) continue;
      table.close();
      this.#open.delete(id);
    }
    for (const table of this.tables) {
      if (toCents(table.shown.account.balance) !== this.balance) table.update();
    }
    this.#reviewDue = false;
    this.notify();
  }
}

/** @param {TableModel} table */
function idOf(table) {
  return table.state.table.id;
}
