// A move shows at once, and waits in a queue for the server, which alone judges it. A refused move
// leaves the queue, and so its chips come back.

import { toCents } from "../../lib/money.js";
import { atLeast, mapStakes, only, same, stakesOf, sum } from "../../state/stakes.js";
import { SlipRequest } from "./request.js";

/** @import { Refusal } from "../../lib/net/api.js" */
/** @import { Stakes } from "../../state/stakes.js" */
/**
 * An intent is what the player has asked for in one round, and the server has not yet accepted.
 * @typedef {object} Intent
 * @property {string} round
 * @property {Stakes} wanted the whole slip
 * @property {number} since when it was asked for, by `performance.now`
 * @property {"confirm" | "deal"} [action]
 */
/**
 * A move is `alone` if it was in a refused batch, and is now tried by itself.
 * @typedef {Intent & {change: (stakes: Stakes) => Stakes, alone?: boolean}} Move
 */
/**
 * @typedef {object} Hooks
 * @property {() => void} changed
 * @property {(refusal: Refusal) => void} refused moves that came too late go to `late` instead
 * @property {() => Promise<unknown>} beforeDeal
 */

/** The server may have deleted an old round on which nobody bet. */
const TOO_LATE = ["betting_closed", "not_found"];

export class SlipQueue {
  /** This counts the moves that the player has made on this page. */
  moves = 0;
  /** These moves did not reach the server before betting closed. @type {Intent | null} */
  late = null;
  /** @type {SlipRequest | null} */
  #request = null;
  /** @type {Move[]} */
  #queue = [];
  /**
   * The request in flight was built on these stakes. The socket may report that request's effect
   * before its answer comes, and the moves must not be counted twice.
   * @type {{round: string, stakes: Stakes} | null}
   */
  #base = null;
  /** @type {{move: Pick<Move, "round">, before: Stakes}[]} */
  #undoable = [];
  #socket;
  #state;
  #hooks;

  /**
   * @param {import("../../lib/net/socket.js").Socket} socket
   * @param {import("../../state/table-state.js").TableState} state
   * @param {Hooks} hooks
   */
  constructor(socket, state, hooks) {
    this.#socket = socket;
    this.#state = state;
    this.#hooks = hooks;
  }

  /**
   * These are the stakes on the round in play, as they will be if the server accepts every move.
   */
  get stakes() {
    const round = this.#state.round;
    const moves = round?.phase === "betting" ? this.#movesOn(round.id) : [];
    const base = moves.length && this.#base?.round === round?.id ? this.#base?.stakes : null;
    return apply(moves, base ?? stakesOf(round && this.#state.slip));
  }

  get confirmed() {
    return stakesOf(this.#state.round && this.#state.slip, "confirmed");
  }

  get hasUnconfirmed() {
    return sum(this.stakes) > sum(this.confirmed);
  }

  get canUndo() {
    const last = this.#undoable.at(-1);
    return last !== undefined && last.move.round === this.#state.round?.id;
  }

  /** These are the steps that Undo can take back, as plain data that can outlast the page. */
  get undoSteps() {
    const steps = this.#undoable.map(({ move, before }) => ({ round: move.round, before }));
    return { steps, stakes: this.stakes };
  }

  /** The steps are dropped if the slip has changed since they were saved. */
  set undoSteps({ steps, stakes }) {
    if (!same(stakes, this.stakes)) return;
    this.#undoable = steps.map(({ round, before }) => ({ move: { round }, before }));
  }

  /** Whether a move has yet to be answered. */
  get waiting() {
    return this.#queue.length > 0;
  }

  get dealing() {
    return this.#queue.some((move) => move.action === "deal");
  }

  /** @param {string | undefined} round @returns {Intent | null} */
  pendingOn(round) {
    const moves = this.#movesOn(round);
    if (!moves.length) return null;
    const action = moves.findLast((move) => move.action)?.action;
    return { ...moves[0], wanted: moves[moves.length - 1].wanted, action };
  }

  /** Call it when the server's state has changed, which may show what became of a request. */
  review() {
    this.#request?.review();
  }

  /** @param {string} bet @param {number} chip cents; a spot with a fixed stake takes that instead */
  place(bet, chip) {
    const cents = this.#fixedStake(bet) ?? chip;
    this.#move((stakes) => ({ ...stakes, [bet]: (stakes[bet] ?? 0) + cents }));
  }

  /** @param {string[]} bets */
  takeBack(bets) {
    const kept = (/** @type {Stakes} */ stakes) =>
      mapStakes(stakes, (cents, bet) => (bets.includes(bet) ? 0 : cents));
    this.#move((stakes) => atLeast(kept(stakes), this.confirmed));
  }

  clear() {
    this.#move(() => this.confirmed);
  }

  double() {
    this.#move((stakes) => mapStakes(stakes, (cents, bet) => this.#fixedStake(bet) ?? cents * 2));
  }

  /** These are the last bet's stakes, without those on bets that are closed now. */
  get rebetStakes() {
    return only(this.#state.lastBet, this.#state.table.open_bets);
  }

  rebet() {
    const open = this.rebetStakes;
    this.#move(() => atLeast(open, this.confirmed));
  }

  undo() {
    const last = this.canUndo && this.#undoable.pop();
    if (last) this.#enqueue(this.#newMove(() => atLeast(last.before, this.confirmed)));
  }

  /** @param {"confirm" | "deal"} action */
  finish(action) {
    this.#enqueue({ ...this.#newMove((stakes) => stakes), action });
  }

  /** @param {string | undefined} round */
  #movesOn(round) {
    return this.#queue.filter((move) => move.round === round);
  }

  /** @param {string} bet */
  #fixedStake(bet) {
    const limits = this.#state.table.limits[bet];
    return limits && limits.min === limits.max ? toCents(limits.min) : null;
  }

  /** @param {Move["change"]} change */
  #newMove(change) {
    const round = this.#state.latestId;
    return { round, change, wanted: change(this.stakes), since: performance.now() };
  }

  /** @param {Move["change"]} change */
  #move(change) {
    const [before, move] = [this.stakes, this.#newMove(change)];
    if (same(before, move.wanted)) return;
    this.#undoable = [...(this.canUndo ? this.#undoable : []), { move, before }];
    this.#enqueue(move);
  }

  /** @param {Move} move */
  #enqueue(move) {
    this.moves += 1;
    this.#queue.push(move);
    if (this.#queue.length === 1) void this.#drain();
    this.#hooks.changed();
  }

  async #drain() {
    while (this.#queue.length) {
      const batch = this.#nextBatch();
      const refusal = await this.#send(batch);
      this.#base = this.#request = null;
      if (!refusal) this.#queue.splice(0, batch.length);
      else if (TOO_LATE.includes(refusal.code)) this.#giveUp(batch[0].round);
      else if (batch.length === 1 || refusal.code === "stale") this.#giveBack(refusal);
      else for (const move of batch) move.alone = true;
      this.#hooks.changed();
    }
  }

  /** Fast taps go in one request, so that a slow connection does not fall behind the timer. */
  #nextBatch() {
    const [first] = this.#queue;
    const end = this.#queue.findIndex(
      (move) => move.action || move.alone || move.round !== first.round,
    );
    return this.#queue.slice(0, end < 0 ? undefined : Math.max(1, end));
  }

  /** @param {Move[]} batch */
  async #send(batch) {
    const [{ round, action }] = batch;
    const base = stakesOf(this.#state.slips.get(round));
    this.#base = { round, stakes: base };
    const wanted = { round, stakes: apply(batch, base), action };
    const request = new SlipRequest(this.#socket, this.#state, wanted);
    if (action === "deal") await this.#hooks.beforeDeal();
    this.#request = request;
    void request.send();
    const refusal = await request.outcome;
    if (action && !refusal) this.#undoable = [];
    return refusal;
  }

  /** @param {string} round one that takes no more bets */
  #giveUp(round) {
    this.late = this.pendingOn(round);
    this.#queue = this.#queue.filter((move) => move.round !== round);
    this.#undoable = this.#undoable.filter(({ move }) => move.round !== round);
  }

  /** @param {Refusal} refusal */
  #giveBack(refusal) {
    const [first, ...rest] = this.#queue;
    // Later moves were made on a slip that has since been changed elsewhere.
    const stale = refusal.code === "stale";
    // A Deal or Confirm that waited behind a refused chip was meant for a slip with that chip.
    this.#queue = rest.filter((move) => move.round !== first.round || !(stale || move.action));
    let stakes = stakesOf(this.#state.slips.get(first.round));
    for (const move of this.#movesOn(first.round)) stakes = move.wanted = move.change(stakes);
    const index = this.#undoable.findIndex(({ move }) => move === first);
    // Later steps remember stakes that include the refused chips, so one step now undoes them all.
    if (stale) this.#undoable = [];
    else if (index >= 0) this.#undoable.length = index + (this.#queue.length ? 1 : 0);
    this.#hooks.refused(refusal);
  }
}

/** @param {Move[]} moves @param {Stakes} stakes */
function apply(moves, stakes) {
  return moves.reduce((result, move) => move.change(result), stakes);
}
