// A seat at one table: all that the page knows and can do. Nothing under state/ touches the DOM.

import { toAmount, toCents } from "../../lib/money.js";
import { above, atLeast, placedOn, stakesOf, sum } from "../../state/stakes.js";
import { Facts, isFinished } from "../../state/table-state.js";
import { Feed } from "./catch-up.js";
import { Felt } from "./felt.js";
import { LossLimit } from "./loss-limit.js";
import { SeedOffers } from "./seeds.js";
import { SlipQueue } from "./slip.js";

/** @import { Refusal } from "../../lib/api.js" */
/** @import { Account, Room, TableView } from "../../lib/wire.js" */
/** @import { Stakes } from "../../state/stakes.js" */
/** @typedef {{added: Stakes, removed: Stakes, ends?: "confirm" | "deal"}} Unsaved */

/** A move that has had no answer for this long is shown as unsaved. */
const UNSAVED_AFTER_MS = 1500;
/** The end of a time-out comes with no message, so the page looks at the clock this often. */
const AWAY_CHECK_MS = 1000;

export class TableModel {
  /** @type {(refusal: Refusal) => void} */
  onRefusal = () => {};
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #seeds = new SeedOffers();
  #feed;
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
    /** The moves on the felt's round that the server is late in answering. @type {Unsaved | null} */
    this.unsaved = null;
    this.lossLimit = new LossLimit(this.facts, () => this.update());
    this.slip = new SlipQueue(this.facts, {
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
    this.#feed = new Feed(this.facts, socket, {
      changed: () => this.update(),
      caughtUp: () => this.#dropMissedRound(),
    });
    this.#feed.start();
  }

  /** False from a break or a sleep until the page has caught up. */
  get current() {
    return this.#feed.current;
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

  /** Why this visitor may not bet at any table, as the key of its words. Empty if they may. */
  get barredReason() {
    const { role, away_until } = this.facts.account;
    if (role !== "player") return "refusal.staff_cannot_bet";
    return Date.parse(away_until ?? "") > this.socket.now() ? "refusal.timed_out" : "";
  }

  /** Why no chip can be moved now, as the key of its words. Empty if one can. */
  get blockedReason() {
    const { table, slip } = this.facts;
    if (!this.current) return "reconnecting";
    if (this.barredReason) return this.barredReason;
    if (this.unsaved?.ends === "deal") return "table.unsaved.deal";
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

  /** The stakes that lie on the felt, and count as the player's bet. */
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

  /** Moves the felt on, works out what may be shown, and tells the listeners. */
  update() {
    const { facts, felt } = this;
    const now = performance.now();
    this.slip.review(this.current);
    this.lossLimit.review();
    const due = Math.min(
      felt.advance(now, this.#style(), sum(this.slip.stakes) > 0),
      this.#findUnsaved(now),
      this.barredReason === "refusal.timed_out" ? now + AWAY_CHECK_MS : Infinity,
    );
    clearTimeout(this.#timer);
    if (due < Infinity) this.#timer = setTimeout(() => this.update(), due - now);

    const round = felt.round;
    const resultHidden = round !== null && !felt.resultShown;
    const roads = facts.roadsAt(round);
    const roadsTell = resultHidden && roads.shoe === round.shoe && roads.through >= round.number;
    const held = felt.holdsResult || this.slip.dealing;
    this.shown = {
      room: this.shown.room,
      account: { ...facts.account, balance: toAmount(this.#balance()) },
      table: held ? this.shown.table : facts.table,
      round,
      roads: held || roadsTell ? this.shown.roads : roads,
      revealing: held || Boolean(felt.whole && !felt.reveal?.isComplete(felt.whole)),
    };
    const chips = facts.table.terms.chips.map(toCents);
    if (!chips.includes(this.chip)) this.chip = firstChip(facts.table);
    this.#seeds.consider(facts.table);
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {number} now @returns {number} when to call again */
  #findUnsaved(now) {
    const pending = this.slip.pendingOn(this.felt.reveal?.id);
    this.unsaved = null;
    if (!pending) return Infinity;
    const closed = this.facts.table.mode !== "solo" && !this.bettingOpen;
    const due = pending.since + UNSAVED_AFTER_MS;
    if (now < due && !closed) return due;
    const { wanted, ends, round } = pending;
    const saved = placedOn(this.facts.slips.get(round));
    this.unsaved = { added: above(wanted, saved), removed: above(saved, wanted), ends };
    return Infinity;
  }

  /** What is kept out of the balance. An unsaved chip is, for as long as it may yet be placed. */
  #reserved() {
    if (!this.unsaved) return this.slip.stakes;
    const saved = stakesOf(this.facts.slip);
    return this.bettingOpen ? atLeast(this.slip.stakes, saved) : saved;
  }

  /** The balance less chips that are still on their way, and without a win that is yet to be shown. */
  #balance() {
    const { account, booked, round } = this.facts;
    const slipOn = (/** @type {string | undefined} */ id) =>
      booked.find((slip) => slip.round === id);
    let cents = toCents(account.balance);
    const inPlay = slipOn(round?.id);
    if (round?.phase === "betting" && (inPlay?.phase ?? "betting") === "betting") {
      cents += sum(stakesOf(inPlay)) - sum(this.#reserved());
    }
    const onFelt = slipOn(this.felt.reveal?.id);
    if (onFelt?.phase === "settled" && !this.felt.resultShown) cents -= sum(stakesOf(onFelt, "returned"));
    return Math.max(0, cents);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    this.lossLimit.takeRefusal(refusal);
    this.update();
    this.onRefusal(refusal);
  }

  /** A round whose end the page never heard of has nothing more to show. */
  #dropMissedRound() {
    const onFelt = this.felt.whole;
    if (this.felt.behind && !(onFelt && isFinished(onFelt))) this.felt.clear();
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
