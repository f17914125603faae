// The latest that the server has said. Answers and socket messages overtake each other, so each
// part keeps the newer of two copies.

import { toCents } from "../lib/money.js";
import { mapStakes, stakesOf, sum } from "./stakes.js";

/** @import { Account, Messages, Phase, Roads, Round, Slip, Table, TableView } from "../lib/wire.js" */

const MOST_KEPT = 8;

/** @param {{phase: Phase}} round */
export function isFinished({ phase }) {
  return phase === "settled" || phase === "void";
}

export class Facts {
  /** @type {Map<string, Round>} */
  rounds = new Map();
  /** @type {Map<string, Slip>} */
  slips = new Map();
  /** The slips that `account.balance` takes into account, which may lag. @type {Slip[]} */
  booked = [];
  /** The id of the newest round that the page has heard of. */
  latestId = "";
  /** @type {Map<string, Roads>} */
  #roadsByShoe = new Map();

  /**
   * @param {TableView} view
   * @param {Account} account
   */
  constructor(view, account) {
    /** @type {Table} */
    this.table = view;
    /** Those of the shoe in play. */
    this.roads = view.roads;
    this.totals = view.totals;
    this.account = account;
    this.lastBet = mapStakes(view.last_bet, toCents);
    this.takeRoads(view.roads);
    this.takeView(view);
    this.booked = [...this.slips.values()];
  }

  /** The round in play. A finished one counts only while the table is ready for the next. */
  get round() {
    const round = this.rounds.get(this.latestId);
    if (!round || !isFinished(round)) return round ?? null;
    const { shuffling, status, shoe } = this.table;
    return shuffling || status !== "open" || shoe?.id !== round.shoe ? null : round;
  }

  /** The player's slip on the round in play. */
  get slip() {
    return this.slips.get(this.latestId) ?? null;
  }

  /** The least that can be bet on any open spot, in cents. */
  get lowestBet() {
    const { open_bets, limits } = this.table;
    return Math.min(...open_bets.map((bet) => toCents(limits[bet].min)));
  }

  /** The rounds whose slips the socket's `me` holds, newest first. */
  get recentIds() {
    const before = this.table.last_round;
    return before ? [this.latestId, before.id] : [this.latestId];
  }

  /**
   * A round may still lie on the felt when the server has moved on to the next shoe.
   * @param {Round | null} round
   */
  roadsAt(round) {
    return (round && this.#roadsByShoe.get(round.shoe)) ?? this.roads;
  }

  /** @param {Roads} roads */
  takeRoads(roads) {
    this.roads = roads;
    if (roads.shoe) keep(this.#roadsByShoe, roads.shoe, roads);
  }

  /**
   * Takes the parts of a table's whole view that only HTTP gives.
   * @param {TableView} view
   */
  takeView(view) {
    this.lastBet = mapStakes(view.last_bet, toCents);
    for (const round of [view.last_round, view.round]) if (round) this.takeAnswer(round);
  }

  /** @param {Table} table */
  takeTable(table) {
    this.table = table;
    if (table.last_round) this.takeRound(table.last_round);
  }

  /** @param {Round} round one with the player's own bets */
  takeAnswer(round) {
    this.takeRound(round);
    const { bets, slip_revision, slip_closed, handed_back, balance, reversed } = round;
    const place = { table: round.table, round: round.id, round_version: round.version };
    const fields = { bets, slip_revision, slip_closed, handed_back, balance, reversed };
    this.#takeSlip({ ...place, phase: round.phase, ...fields });
  }

  /** @param {Round} round */
  takeRound(round) {
    const known = this.rounds.get(round.id);
    if (known && known.version > round.version) return;
    const latest = this.rounds.get(this.latestId);
    if (!latest || follows(round, latest)) this.latestId = round.id;
    keep(this.rounds, round.id, round);
    this.#noteLastBet();
  }

  /** @param {Messages["me"]} me */
  takeMe(me) {
    this.account = me;
    this.booked = me.slips.filter((slip) => slip.table === this.table.id);
    for (const slip of this.booked) this.#takeSlip(slip);
  }

  /** @param {Slip} slip */
  #takeSlip(slip) {
    const known = this.slips.get(slip.round);
    const lead =
      known &&
      (slip.round_version - known.round_version || slip.slip_revision - known.slip_revision);
    if (lead && lead < 0) return;
    keep(this.slips, slip.round, slip);
    this.#noteLastBet();
  }

  #noteLastBet() {
    const played = this.recentIds.map((id) => {
      const slip = this.slips.get(id);
      return slip && isFinished(slip) ? stakesOf(slip, "confirmed") : {};
    });
    this.lastBet = played.find(sum) ?? this.lastBet;
  }
}

/** @param {Round} round @param {Round} other */
function follows(round, other) {
  if (round.shoe === other.shoe) return round.number > other.number;
  const lead = Date.parse(round.opened_at) - Date.parse(other.opened_at);
  return lead ? lead > 0 : !isFinished(round);
}

/**
 * @template Value
 * @param {Map<string, Value>} byId
 * @param {string} id
 * @param {Value} value
 */
function keep(byId, id, value) {
  byId.set(id, value);
  for (const old of [...byId.keys()].slice(0, -MOST_KEPT)) byId.delete(old);
}
