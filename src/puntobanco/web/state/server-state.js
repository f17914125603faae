// This holds what the server has told the page: the account, and each table that the page follows.
// The socket keeps it up to date. Nothing in this folder touches the DOM or sends a request.

import { Listeners } from "../lib/listeners.js";
import { TableState } from "./table-state.js";

const BY_TABLE = /** @type {const} */ (["roads", "totals", "winners", "tournaments", "correction"]);

/** Whether a time-out or a self-exclusion holds. @param {Account} account @param {number} now */
export const isAway = ({ away_until }, now) => Date.parse(away_until ?? "") > now;

/** Its listeners are called when the account changes. Each table has listeners of its own. */
export class ServerState extends Listeners {
  /** @type {Map<string, TableState<any>>} */
  tables = new Map();
  /** These are the player's own, in the tournaments that are on show. @type {Entry[]} */
  entries = [];

  /** @param {import("../lib/net/socket.js").Socket} socket @param {Account} account */
  constructor(socket, account) {
    super();
    this.socket = socket;
    this.account = account;
    socket.on("table", (message) => this.tables.get(message.table.id)?.receive(message));
    socket.on("round", (message) => this.tables.get(message.round.table)?.receive(message));
    for (const type of BY_TABLE)
      socket.on(type, (message) => this.tables.get(message.table)?.receive(message));
    socket.on("me", (me) => {
      this.account = me;
      this.entries = me.entries;
      for (const table of this.tables.values()) table.receive(me);
      this.notify();
    });
    socket.onOpen(() => this.tables.forEach((table) => table.startConnection()));
    socket.onLive((live) => this.tables.forEach((table) => table.setLive(live)));
  }

  /**
   * @template {TableEntry & Partial<TableView>} Start
   * @param {Start} start what HTTP gave: the table's whole view, or only its entry in the lobby
   * @param {{glance?: boolean}} [options] a page that only glances is not counted as a player
   */
  follow(start, { glance = false } = {}) {
    const table = new TableState(start, { glance });
    this.tables.set(start.id, table);
    table.setLive(this.socket.live);
    // The server sends `me` once a connection, and after that only when it changes.
    if (this.socket.me) table.receive(this.socket.me);
    this.socket.follow(start.id, { glance });
    return table;
  }

  /** @param {string} id */
  unfollow(id) {
    this.tables.delete(id);
    this.socket.unfollow(id);
  }
}
