// This holds the server's latest state of one table. HTTP answers and socket messages can overtake
// each other, so of two copies of a round, a slip or a shoe, the newer one is kept.

import { toCents } from "../lib/amounts.js";
import { Listeners } from "../lib/listeners.js";
import { noteOwnBets } from "../lib/own-bets.js";
import { mapStakes, stakesOf, sum } from "./stakes.js";

/** @import { Stakes } from "./stakes.js" */

const MAX_KEPT = 8;

/** @param {{phase: Phase}} round or a slip */
export function isFinished({ phase }) {
  return phase === "settled" || phase === "void";
}

/**
 * The `take` methods call no listener, so whoever passes an HTTP answer in says when to redraw.
 * @template {TableEntry & Partial<TableView>} [Start=Table]
 */
export class TableState extends Listeners {
  /** @type {Map<string, Round>} */
  rounds = new Map();
  /** The player's slips are kept by the id of their round. @type {Map<string, Slip>} */
  slips = new Map();
  /** The account's balance includes these slips. They may lag behind `slips`. @type {Slip[]} */
  slipsInBalance = [];
  /** These are the roads of the shoe in play. @type {Roads | null} */
  roads = null;
  /** These players won the latest settled round. @type {Schemas["WinnersView"] | null} */
  winners = null;
  /** These are the open and running ones, and the latest to have ended. @type {Tournament[]} */
  tournaments = [];
  /** This round was corrected last. It may be older than any other here. @type {Round | null} */
  corrected = null;
  /** This is the id of the newest round that the page has heard of. */
  latestId = "";
  /** These are kept by tournament, and under null for credits. @type {Map<string | null, Stakes>} */
  #lastBets = new Map();
  /** @type {Map<string, Roads>} */
  #roadsByShoe = new Map();
  /** The present connection has brought these types of message. @type {Set<string>} */
  #received = new Set();
  #live = false;
  /** A page that only glances sends no requests, so its latest message is always right. */
  #glance;

  /** @param {Start} start @param {{glance?: boolean}} [options] */
  constructor(start, { glance = false } = {}) {
    super();
    this.#glance = glance;
    /** @type {Start | Table} */
    this.table = start;
    noteOwnBets(start.terms);
    this.totals = start.totals ?? null;
    if (start.roads) this.#takeRoads(start.roads);
    this.takeView(start);
    this.slipsInBalance = [...this.slips.values()];
  }

  /** After a reconnect or a sleep, this is false until the server has sent its state again. */
  get current() {
    // A table that has never opened a round sends no `round`.
    const needed = this.table.last_round ? ["me", "table", "round"] : ["me", "table"];
    return this.#live && needed.every((type) => this.#received.has(type));
  }

  /** This is the newest round, even if its shoe has ended. */
  get latestRound() {
    return this.rounds.get(this.latestId) ?? null;
  }

  /**
   * This is the round in play. A finished one counts only while the table is ready for the next.
   */
  get round() {
    const round = this.latestRound;
    if (!round || !isFinished(round)) return round;
    const { shuffling, status, shoe } = this.table;
    return shuffling || status !== "open" || shoe?.id !== round.shoe ? null : round;
  }

  /** This is the newest round, if it is from the table's present shoe. */
  get roundOfShoe() {
    return this.latestRound?.shoe === this.table.shoe?.id ? this.latestRound : null;
  }

  /** This is the player's slip on the newest round. */
  get slip() {
    return this.slips.get(this.latestId) ?? null;
  }

  /** Rebet repeats these stakes. A bet from a stack is never repeated with credits. */
  get lastBet() {
    return this.#lastBets.get(this.latestRound?.tournament ?? null) ?? {};
  }

  /** The socket's `me` holds the slips of these rounds, newest first. */
  get recentIds() {
    const before = this.table.last_round;
    return before ? [this.latestId, before.id] : [this.latestId];
  }

  /**
   * Returns the roads of a round's shoe. A page may still show a round when the next shoe has
   * begun.
   * @param {Round | null} round
   */
  roadsAt(round) {
    return (round && this.#roadsByShoe.get(round.shoe)) ?? this.roads;
  }

  /** Returns the round that was corrected last, if that was after a time. @param {string} time */
  correctedSince(time) {
    const at = this.corrected?.phase === "settled" && this.corrected.corrections.at(-1)?.at;
    return at && Date.parse(at) > Date.parse(time) ? this.corrected : null;
  }

  /** The server sends the whole state again on each connection. */
  startConnection() {
    this.#received.clear();
  }

  /** @param {boolean} live whether the socket is answering */
  setLive(live) {
    this.#live = live;
    this.notify();
  }

  /** @param {Messages[Exclude<keyof Messages, "chat" | "error">]} message */
  receive(message) {
    if (message.type === "table") this.takeTable(message.table, !this.#received.has("table"));
    else if (message.type === "round") this.takeRound(message.round);
    else if (message.type === "correction") this.corrected = message.round;
    else if (message.type === "roads") this.#takeRoads(message.roads);
    else if (message.type === "totals") this.totals = message.totals;
    else if (message.type === "winners") this.winners = message.winners;
    else if (message.type === "tournaments") this.tournaments = message.tournaments;
    else {
      this.slipsInBalance = message.slips.filter((slip) => slip.table === this.table.id);
      for (const slip of this.slipsInBalance) this.takeSlip(slip);
    }
    this.#received.add(message.type);
    this.notify();
  }

  /** Takes the player's own bets from GET tables/{id}. @param {Partial<TableView>} view */
  takeView({ last_bet = {}, last_round, round }) {
    this.#lastBets.set(round?.tournament ?? null, mapStakes(last_bet, toCents));
    for (const each of [last_round, round]) if (each) this.takeOwnRound(each);
  }

  /** @param {Table} table @param {boolean} first of a connection, so maybe from a restored room */
  takeTable(table, first = false) {
    noteOwnBets(table.terms);
    if (this.#glance) return void (this.table = table);
    const [known, given] = [this.table.shoe, table.shoe];
    const older = !first && known && given?.id === known.id && given.revision < known.revision;
    this.table = older ? { ...table, shoe: known } : table;
    if (table.last_round) this.takeRound(table.last_round);
  }

  /** @param {Round} round from an HTTP answer, which holds the player's own bets */
  takeOwnRound(round) {
    this.takeRound(round);
    const { bets, slip_revision, slip_closed, handed_back, balance, reversed, forced } = round;
    const fields = { bets, slip_revision, slip_closed, handed_back, balance, reversed, forced };
    const { table, phase, tournament, changes } = round;
    const where = { table, round: round.id, round_version: round.version, phase, tournament };
    this.takeSlip({ ...where, ...fields, changes });
  }

  /** @param {Round} round */
  takeRound(round) {
    const [known, latest] = [this.rounds.get(round.id), this.latestRound];
    if (!this.#glance && known && known.version > round.version) return;
    if (this.#glance || !latest || follows(round, latest)) this.latestId = round.id;
    keep(this.rounds, round.id, round, this.latestId);
    this.#updateLastBet();
  }

  /** @param {Roads} roads */
  #takeRoads(roads) {
    this.roads = roads;
    if (roads.shoe) keep(this.#roadsByShoe, roads.shoe, roads);
  }

  /** @param {Slip} slip */
  takeSlip(slip) {
    const known = this.slips.get(slip.round) ?? slip;
    const lead =
      slip.round_version - known.round_version || slip.slip_revision - known.slip_revision;
    if (lead < 0) return;
    keep(this.slips, slip.round, slip);
    this.#updateLastBet();
  }

  #updateLastBet() {
    for (const id of this.recentIds.reverse()) {
      const slip = this.slips.get(id);
      const played = slip && isFinished(slip) ? stakesOf(slip, "confirmed") : {};
      if (sum(played)) this.#lastBets.set(slip?.tournament ?? null, played);
    }
  }
}

/** @param {Round} round @param {Round} other */
function follows(round, other) {
  const lead = Date.parse(round.opened_at) - Date.parse(other.opened_at);
  // The number alone is not enough, because a dealer's shoe repeats its numbers after a restore.
  if (round.shoe === other.shoe) return round.number > other.number || lead > 0;
  return lead ? lead > 0 : !isFinished(round);
}

/**
 * Sets a value, and forgets the oldest ones.
 * @template Value
 * @param {Map<string, Value>} byId
 * @param {string} id
 * @param {Value} value
 * @param {string} [spared] an id that is never forgotten
 */
function keep(byId, id, value, spared) {
  byId.set(id, value);
  for (const old of [...byId.keys()].slice(0, -MAX_KEPT)) if (old !== spared) byId.delete(old);
}
