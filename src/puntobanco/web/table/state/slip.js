// The player's chips. A move shows at once and waits in a queue for the server, which alone
// judges it. A refused move leaves the queue, and so its chips come back.

import { api, Refusal } from "../../lib/api.js";
import { toAmount, toCents } from "../../lib/money.js";
import { atLeast, mapStakes, stakesOf, sum } from "./stakes.js";

/** @import { Stakes } from "./stakes.js" */
/**
 * @typedef {object} Move
 * @property {string} round
 * @property {(stakes: Stakes) => Stakes} change
 * @property {"confirm" | "deal"} [ends]
 * @property {boolean} [alone] it was in a refused batch, and is now tried by itself
 */
/**
 * @typedef {object} Hooks
 * @property {() => void} changed
 * @property {(refusal: Refusal) => void} refused
 * @property {() => Promise<unknown>} beforeDeal
 */

export class SlipKeeper {
  /** @type {Move[]} */
  #queue = [];
  /**
   * The stakes that the request in flight was built on. The socket may report that request's
   * effect before its answer comes, and the moves must not be counted twice.
   * @type {{round: string, stakes: Stakes} | null}
   */
  #base = null;
  /** @type {{move: Move, before: Stakes}[]} */
  #undoable = [];
  #facts;
  #hooks;

  /** @param {import("./facts.js").Facts} facts @param {Hooks} hooks */
  constructor(facts, hooks) {
    this.#facts = facts;
    this.#hooks = hooks;
  }

  /** The stakes on the round in play, as they will be if the server takes every move. */
  get stakes() {
    const round = this.#facts.round;
    const moves =
      round?.phase === "betting" ? this.#queue.filter((move) => move.round === round.id) : [];
    const base = moves.length && this.#base?.round === round?.id ? this.#base?.stakes : null;
    return apply(moves, base ?? stakesOf(round && this.#facts.slip));
  }

  get confirmed() {
    return stakesOf(this.#facts.round && this.#facts.slip, "confirmed");
  }

  get hasUnconfirmed() {
    return sum(this.stakes) > sum(this.confirmed);
  }

  get canUndo() {
    const last = this.#undoable.at(-1);
    return last !== undefined && last.move.round === this.#facts.round?.id;
  }

  /** Whether a move has yet to be answered. */
  get waiting() {
    return this.#queue.length > 0;
  }

  get dealing() {
    return this.#queue.some((move) => move.ends === "deal");
  }

  /** @param {string} bet @param {number} chip cents; a spot with a fixed stake takes that instead */
  place(bet, chip) {
    const cents = this.#fixedStake(bet) ?? chip;
    this.#move((stakes) => ({ ...stakes, [bet]: (stakes[bet] ?? 0) + cents }));
  }

  /** @param {string} bet */
  takeBack(bet) {
    this.#move((stakes) => atLeast({ ...stakes, [bet]: 0 }, this.confirmed));
  }

  clear() {
    this.#move(() => this.confirmed);
  }

  double() {
    this.#move((stakes) => mapStakes(stakes, (cents, bet) => this.#fixedStake(bet) ?? cents * 2));
  }

  /** @returns {string[]} the bets that were left out because they are closed */
  rebet() {
    const { lastBet, table } = this.#facts;
    const open = mapStakes(lastBet, (cents, bet) => (table.open_bets.includes(bet) ? cents : 0));
    this.#move(() => atLeast(open, this.confirmed));
    return Object.keys(lastBet).filter((bet) => !(bet in open));
  }

  undo() {
    const last = this.canUndo && this.#undoable.pop();
    if (last)
      this.#enqueue({ round: last.move.round, change: () => atLeast(last.before, this.confirmed) });
  }

  /** @param {"confirm" | "deal"} ends */
  finish(ends) {
    const round = this.#facts.round;
    if (round) this.#enqueue({ round: round.id, change: (stakes) => stakes, ends });
  }

  /** @param {string} bet */
  #fixedStake(bet) {
    const limits = this.#facts.table.limits[bet];
    return limits && limits.min === limits.max ? toCents(limits.min) : null;
  }

  /** @param {Move["change"]} change */
  #move(change) {
    const round = this.#facts.round;
    const before = this.stakes;
    const after = change(before);
    const same = Object.keys({ ...before, ...after }).every((bet) => before[bet] === after[bet]);
    if (!round || same) return;
    const move = { round: round.id, change };
    this.#undoable = [...(this.canUndo ? this.#undoable : []), { move, before }];
    this.#enqueue(move);
  }

  /** @param {Move} move */
  #enqueue(move) {
    this.#queue.push(move);
    if (this.#queue.length === 1) void this.#drain();
    this.#hooks.changed();
  }

  async #drain() {
    while (this.#queue.length) {
      const batch = this.#nextBatch();
      const refusal = await this.#send(batch);
      if (!refusal) this.#queue.splice(0, batch.length);
      else if (batch.length > 1 && !spoilsAll(refusal)) for (const move of batch) move.alone = true;
      else this.#giveBack(refusal);
      this.#base = null;
      this.#hooks.changed();
    }
  }

  /** Fast taps go in one request, so that a slow line does not fall behind the timer. */
  #nextBatch() {
    const [first] = this.#queue;
    const end = this.#queue.findIndex(
      (move) => move.ends || move.alone || move.round !== first.round,
    );
    return this.#queue.slice(0, end < 0 ? undefined : Math.max(1, end));
  }

  /** @param {Move[]} batch */
  async #send(batch) {
    const [{ round, ends }] = batch;
    const slip = this.#facts.slips.get(round);
    const path = `tables/${this.#facts.table.id}`;
    const place = { round, revision: slip?.slip_revision ?? 0 };
    this.#base = { round, stakes: stakesOf(slip) };
    const wanted = Object.entries(apply(batch, this.#base.stakes));
    const stakes = Object.fromEntries(wanted.map(([bet, cents]) => [bet, toAmount(cents)]));
    try {
      if (ends === "deal") await this.#hooks.beforeDeal();
      const answer = await (ends === "deal"
        ? api("POST", `${path}/deal`, place, { retry: true })
        : api("PUT", `${path}/slip`, { ...place, stakes, confirm: ends === "confirm" }));
      this.#facts.takeAnswer(answer);
      if (ends) this.#undoable = [];
      return null;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** @param {Refusal} refusal */
  #giveBack(refusal) {
    const [first, ...rest] = this.#queue;
    // A Deal or Confirm that waited behind a refused chip was meant for a slip with that chip.
    this.#queue = spoilsAll(refusal) ? [] : rest.filter((move) => !move.ends);
    const index = this.#undoable.findIndex(({ move }) => move === first);
    // Later steps remember stakes that include the refused chips, so one step now undoes them all.
    if (spoilsAll(refusal)) this.#undoable = [];
    else if (index >= 0) this.#undoable.length = index + (this.#queue.length ? 1 : 0);
    this.#hooks.refused(refusal);
  }
}

/** @param {Move[]} moves @param {Stakes} stakes */
function apply(moves, stakes) {
  return moves.reduce((result, move) => move.change(result), stakes);
}

/**
 * Whether the page's picture of the slip can no longer be trusted.
 * @param {Refusal} refusal
 */
export function spoilsAll(refusal) {
  return refusal.uncertain || ["stale", "betting_closed"].includes(refusal.code);
}
