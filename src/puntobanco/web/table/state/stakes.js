// Stakes: cents by bet.

import { toCents } from "../../lib/money.js";

/** @typedef {Record<string, number>} Stakes */
/** @typedef {Pick<import("../../lib/wire.js").SlipFields, "bets"> | null | undefined} Bets */

/**
 * One column of a slip, without its zeros.
 * @param {Bets} slip
 * @param {"stake" | "confirmed" | "returned" | "lacks"} [column]
 * @returns {Stakes}
 */
export function stakesOf(slip, column = "stake") {
  return mapStakes(slip?.bets ?? {}, (spot) => toCents(spot[column]));
}

/**
 * @template Value
 * @param {Record<string, Value>} byBet
 * @param {(value: Value, bet: string) => number} cents
 * @returns {Stakes}
 */
export function mapStakes(byBet, cents) {
  const entries = Object.entries(byBet).map(([bet, value]) => [bet, cents(value, bet)]);
  return Object.fromEntries(entries.filter(([, amount]) => amount));
}

/** @param {Stakes} stakes */
export function sum(stakes) {
  return Object.values(stakes).reduce((total, cents) => total + cents, 0);
}

/**
 * The greater of two stakes on each spot.
 * @param {Stakes} stakes
 * @param {Stakes} floor
 */
export function atLeast(stakes, floor) {
  return mapStakes({ ...floor, ...stakes }, (cents, bet) => Math.max(cents, floor[bet] ?? 0));
}

/**
 * What a finished round gave, less what it took.
 * @param {Bets} slip
 */
export function netOf(slip) {
  return sum(stakesOf(slip, "returned")) - sum(stakesOf(slip));
}
