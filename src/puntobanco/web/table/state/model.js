// The model adds the player's unsent moves to the server's state, and holds results back until
// their cards have been shown. Nothing in this folder touches the DOM.

import { Listeners } from "../../lib/listeners.js";
import { toAmount, toCents } from "../../lib/money.js";
import { isAway } from "../../state/server-state.js";
import { above, atLeast, placedOn, stakesOf, sum, totalOf } from "../../state/stakes.js";
import { isFinished } from "../../state/table-state.js";
import { watchCatchUp } from "./catch-up.js";
import { Felt } from "./felt.js";
import { LossLimit } from "./loss-limit.js";
import { SeedOffers } from "./seeds.js";
import { SlipQueue } from "./slip.js";

/** @import { Refusal } from "../../lib/net/api.js" */
/** @import { Stakes } from "../../state/stakes.js" */
/** @typedef {{added: Stakes, removed: Stakes, action?: "confirm" | "deal"}} Unsaved */

/** A move that has had no answer for this long is shown as unsaved. */
const UNSAVED_AFTER_MS = 1500;
/** The end of a time-out comes with no message, so the page looks at the clock this often. */
const AWAY_CHECK_MS = 1000;

export class TableModel extends Listeners {
  /** @type {(refusal: Refusal) => void} */
  onRefusal = () => {};
  /** A page with several tables gives the sum of the others' `balanceOffset` here. */
  otherOffsets = () => 0;
  /** A page with several tables has no place for a stack, so it takes no tournament's bets. */
  showsStack = true;
  closed = false;
  #seeds = new SeedOffers();
  #timer = 0;
  #revealOptions;

  /**
   * @param {import("../../state/server-state.js").ServerState} server
   * @param {Room} room
   * @param {TableView} view
   * @param {() => import("./felt.js").RevealOptions} revealOptions
   */
  constructor(server, room, view, revealOptions) {
    super();
    this.server = server;
    this.socket = server.socket;
    this.#revealOptions = revealOptions;
    /** @type {import("../../state/table-state.js").TableState} */
    this.state = server.follow(view);
    this.felt = new Felt(this.state);
    /** The server is late in answering these moves on the felt's round. @type {Unsaved | null} */
    this.unsaved = null;
    this.lossLimit = new LossLimit(this);
    this.slip = new SlipQueue(this.socket, this.state, {
      changed: () => this.update(),
      refused: (refusal) => this.#refused(refusal),
      beforeDeal: () => this.#seeds.settled,
    });
    /** This is the value of the selected chip, in cents. */
    this.chip = firstChip(view);
    /** The views and sheets draw from this, so that none gives a result away. */
    this.shown = {
      room,
      account: server.account,
      table: this.state.table,
      round: this.felt.round,
      roads: this.state.roads,
      tournaments: this.state.tournaments,
      entries: server.entries,
      revealing: false,
    };
    watchCatchUp(server, this.state, () => this.#dropMissedRound());
    this.state.subscribe(() => this.update());
  }

  get account() {
    return this.server.account;
  }

  /** This is the least that can be bet on any open spot, in cents. */
  get lowestBet() {
    const { open_bets, limits } = this.state.table;
    return Math.min(...open_bets.map((bet) => toCents(limits[bet].min)));
  }

  /** Whether the round in play is open by the server's clock. */
  get bettingOpen() {
    const round = this.state.round;
    if (round?.phase !== "betting") return false;
    return !round.closes_at || this.socket.now() < Date.parse(round.closes_at);
  }

  /** A paused solo table lets the chips that are down be played, and takes no others. */
  get idleSolo() {
    const { mode, status } = this.state.table;
    return mode === "solo" && status === "paused" && !sum(this.slip.stakes);
  }

  /** This is the id of the tournament whose chips are on the felt, or null for credits. */
  get tournament() {
    const { round, table } = this.shown;
    return round ? round.tournament : table.tournament;
  }

  /** This is the player's stack in cents, without unshown wins, or null if the felt has none. */
  get stack() {
    const entry = this.server.entries.find(({ tournament }) => tournament === this.tournament);
    return entry ? Math.max(0, toCents(entry.free) + this.#offset(entry.tournament)) : null;
  }

  /** Returns the key of the reason why this visitor can only watch, or "". */
  get barredReason() {
    if (this.account.role !== "player") return "refusal.staff_cannot_bet";
    if (isAway(this.account, this.socket.now())) return "refusal.timed_out";
    const id = this.state.round?.tournament;
    if (!id || !this.socket.me) return "";
    const isIn = this.shown.entries.some(({ tournament, out }) => tournament === id && !out);
    return !isIn ? "refusal.not_entered" : this.showsStack ? "" : "table.stack.elsewhere";
  }

  /** Returns the key of the reason why no chip can be moved now, or "". */
  get blockedReason() {
    const { table, slip } = this.state;
    if (!this.state.current) return "reconnecting";
    if (this.barredReason) return this.barredReason;
    if (this.unsaved?.action === "deal") return "table.unsaved.deal";
    if (this.slip.dealing || (table.mode === "solo" && this.felt.holdsResult))
      return "refusal.round_in_progress";
    if (this.idleSolo) return "refusal.table_paused";
    if (this.bettingOpen) return slip?.slip_closed ? "refusal.already_confirmed" : "";
    if (table.status === "paused") return "refusal.table_paused";
    return table.status === "no_dealer" ? "refusal.no_dealer" : "refusal.betting_closed";
  }

  /** Whether chips on the table play without a press of Confirm. */
  get autoConfirms() {
    return this.state.table.terms.auto_confirm && this.account.auto_confirm;
  }

  /** These stakes lie on the felt, and count as the player's bet. */
  get stakes() {
    return this.felt.behind || this.unsaved ? stakesOf(this.shown.round) : this.slip.stakes;
  }

  /** @param {number} cents */
  pick(cents) {
    this.chip = cents;
    this.update();
  }

  newGame() {
    if (this.felt.resultShown) this.felt.clear();
    this.update();
  }

  /** @param {string} [place] turns one squeezed card up, or all of them */
  turn(place) {
    this.felt.reveal?.turn(performance.now(), place);
    this.update();
  }

  close() {
    this.closed = true;
    this.server.unfollow(this.state.table.id);
  }

  /** Moves the felt on, works out what may be shown, and tells the listeners. */
  update() {
    if (this.closed) return;
    const { state, felt } = this;
    const now = performance.now();
    this.slip.review();
    this.lossLimit.review();
    const due = Math.min(
      felt.advance(now, this.#revealOptions(), sum(this.slip.stakes) > 0),
      this.#findUnsaved(now),
      this.barredReason === "refusal.timed_out" ? now + AWAY_CHECK_MS : Infinity,
    );
    clearTimeout(this.#timer);
    if (due < Infinity) this.#timer = setTimeout(() => this.update(), due - now);

    const round = felt.round;
    const resultHidden = round !== null && !felt.resultShown;
    const roads = state.roadsAt(round);
    const roadsShowResult = resultHidden && roads?.shoe === round.shoe && roads.through >= round.number;
    const held = felt.holdsResult || this.slip.dealing;
    const { tournaments } = state;
    const { entries } = this.server;
    const counts = (/** @type {string} */ id, /** @type {number} */ played) =>
      resultHidden && id === round.tournament && played >= Number(round.tournament_round);
    const placesShowResult =
      tournaments.some(({ id, played }) => counts(id, played)) ||
      entries.some(({ tournament, played }) => counts(tournament, played));
    const places = held || placesShowResult ? this.shown : { tournaments, entries };
    const balance = toCents(this.account.balance) + this.balanceOffset + this.otherOffsets();
    this.shown = {
      room: this.shown.room,
      account: { ...this.account, balance: toAmount(Math.max(0, balance)) },
      table: held ? this.shown.table : state.table,
      round,
      roads: held || roadsShowResult ? this.shown.roads : roads,
      tournaments: places.tournaments,
      entries: places.entries,
      revealing: held || Boolean(felt.serverRound && !felt.reveal?.isComplete(felt.serverRound)),
    };
    const chips = state.table.terms.chips.map(toCents);
    if (!chips.includes(this.chip)) this.chip = firstChip(state.table);
    this.#seeds.consider(state);
    this.notify();
  }

  /** @param {number} now @returns {number} when to call again */
  #findUnsaved(now) {
    const pending = this.slip.pendingOn(this.felt.reveal?.id);
    this.unsaved = null;
    if (!pending) return Infinity;
    const closed = this.state.table.mode !== "solo" && !this.bettingOpen;
    const due = pending.since + UNSAVED_AFTER_MS;
    if (now < due && !closed) return due;
    const { wanted, action, round } = pending;
    const saved = placedOn(this.state.slips.get(round));
    this.unsaved = { added: above(wanted, saved), removed: above(saved, wanted), action };
    return Infinity;
  }

  /**
   * These stakes are kept out of the balance. An unsaved chip counts while it may yet be placed.
   */
  #reserved() {
    if (!this.unsaved) return this.slip.stakes;
    const saved = stakesOf(this.state.slip);
    return this.bettingOpen ? atLeast(this.slip.stakes, saved) : saved;
  }

  /** The shown balance differs from the server's by this many cents. */
  get balanceOffset() {
    return this.#offset(null);
  }

  /**
   * A shown balance or stack leaves out chips that are on their way, and a win that is yet to be
   * shown.
   * @param {string | null} tournament the stack's, or null for the balance
   */
  #offset(tournament) {
    const counts = (/** @type {Round | Slip} */ bets) => (bets.tournament ?? null) === tournament;
    const { slipsInBalance, round } = this.state;
    const slipOn = (/** @type {string | undefined} */ id) =>
      slipsInBalance.find((slip) => slip.round === id && counts(slip));
    let cents = 0;
    const inPlay = slipOn(round?.id);
    if (round?.phase === "betting" && counts(round) && (inPlay?.phase ?? "betting") === "betting") {
      cents += totalOf(inPlay) - sum(this.#reserved());
    }
    const onFelt = slipOn(this.felt.reveal?.id);
    if (onFelt?.phase === "settled" && !this.felt.resultShown) cents -= totalOf(onFelt, "returned");
    return cents;
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    this.lossLimit.takeRefusal(refusal);
    this.update();
    this.onRefusal(refusal);
  }

  /** A round that ended while the page was offline has no result to show, so it is cleared. */
  #dropMissedRound() {
    const onFelt = this.felt.serverRound;
    if (this.felt.behind && !(onFelt && isFinished(onFelt))) this.felt.clear();
  }
}

/**
 * Picks the highest chip that does not pass the table's minimum.
 * @param {Table} table
 */
function firstChip({ terms, limits }) {
  const chips = terms.chips.map(toCents);
  return chips.findLast((cents) => cents <= toCents(limits.player.min)) ?? chips[0];
}
