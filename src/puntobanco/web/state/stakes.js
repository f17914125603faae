// Stakes are cents by bet, such as {banker: 500, tie: 100}.

import { toAmount, toCents } from "../lib/amounts.js";

/** @typedef {Record<string, number>} Stakes */
/** @typedef {Pick<SlipFields, "bets"> | null | undefined} Bets */

/**
 * Returns one column of a slip, without its zeros.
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

/** Returns stakes as the API takes them. @param {Stakes} stakes */
export function amountsOf(stakes) {
  return Object.fromEntries(Object.entries(stakes).map(([bet, cents]) => [bet, toAmount(cents)]));
}

/** @param {Stakes} stakes */
export function sum(stakes) {
  return Object.values(stakes).reduce((total, cents) => total + cents, 0);
}

/**
 * Returns the greater of two stakes on each spot.
 * @param {Stakes} stakes
 * @param {Stakes} floor
 */
export function atLeast(stakes, floor) {
  return mapStakes({ ...floor, ...stakes }, (cents, bet) => Math.max(cents, floor[bet] ?? 0));
}

/**
 * Returns how far each stake passes the other, where it does.
 * @param {Stakes} stakes
 * @param {Stakes} other
 */
export function above(stakes, other) {
  return mapStakes(stakes, (cents, bet) => Math.max(0, cents - (other[bet] ?? 0)));
}

/** @param {Stakes} stakes @param {Stakes} other */
export function same(stakes, other) {
  return Object.keys({ ...stakes, ...other }).every((bet) => stakes[bet] === other[bet]);
}

/** @param {Stakes} stakes @param {readonly string[]} bets */
export function only(stakes, bets) {
  return mapStakes(stakes, (cents, bet) => (bets.includes(bet) ? cents : 0));
}

/**
 * Returns all that was on a slip when betting closed, including what was then handed back.
 * @param {SlipFields | undefined} slip
 */
export function placedOn(slip) {
  const [stakes, backs] = [stakesOf(slip), slip?.handed_back ?? {}];
  const withBacks = mapStakes(backs, ({ amount }, bet) => toCents(amount) + (stakes[bet] ?? 0));
  return { ...stakes, ...withBacks };
}

/** @param {Bets} slip @param {"stake" | "returned"} [column] */
export function totalOf(slip, column) {
  return sum(stakesOf(slip, column));
}

/** Returns what a finished slip won or lost, in cents. @param {Bets} slip */
export function netOf(slip) {
  return totalOf(slip, "returned") - totalOf(slip);
}
