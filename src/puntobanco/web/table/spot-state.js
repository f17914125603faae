// These functions work out what a spot shows, at the full table and on the page of several tables.

import { number, t } from "../lib/i18n.js";
import { money, tableAmount } from "../lib/money.js";
import { betName, lineName, payText, ratio } from "../lib/names.js";
import { stakesOf } from "../state/stakes.js";

/** @import { TableModel } from "./state/model.js" */

/**
 * Amounts are in cents.
 * @typedef {object} SpotState
 * @property {string} pays
 * @property {string} exception such as "Win with 6: 0.5:1"
 * @property {number} stake
 * @property {{added: number, removed: number}} unsaved changes to the stake that may not count
 * @property {boolean} unconfirmed
 * @property {number} lacks
 * @property {number | null} returned
 * @property {number} winnings what was paid on top of the stakes that won
 * @property {boolean} won whoever bet on it
 * @property {string} closed the reason, if it is
 */

/** @param {TableModel} model */
const isBetting = ({ shown, felt }) => shown.round?.phase === "betting" && !felt.behind;

/** @param {TableModel} model @param {string} bet @returns {SpotState} */
export function spotState(model, bet) {
  const { table, round } = model.shown;
  const lines = table.terms.pays[bet];
  const stake = model.stakes[bet] ?? 0;
  const line = lines.find((pay) => pay.line === round?.lines[bet]);
  const returned = model.felt.resultShown ? (stakesOf(round, "returned")[bet] ?? 0) : null;
  return {
    ...(table.terms.own_bets[bet] ? rangeOfPays(lines) : paysOf(lines, table.meter)),
    stake,
    unsaved: { added: model.unsaved?.added[bet] ?? 0, removed: model.unsaved?.removed[bet] ?? 0 },
    unconfirmed: isBetting(model) && stake > (model.slip.confirmed[bet] ?? 0),
    lacks: lacksOn(model, bet),
    returned,
    winnings: Math.max(0, (returned ?? 0) - stake),
    won: line !== undefined && line.times !== "0",
    // The terms may already be the next round's, and chips that played were on an open spot.
    closed: stake ? "" : closedText(model, bet),
  };
}

/**
 * Only the server works out what a stake lacks, so a stake counts once it is answered.
 * @param {TableModel} model
 * @param {string} bet
 */
export function lacksOn(model, bet) {
  const { round } = model.shown;
  const answered = model.stakes[bet] === stakesOf(round)[bet];
  return isBetting(model) && answered ? (stakesOf(round, "lacks")[bet] ?? 0) : 0;
}

/** @param {TableModel} model @param {string} bet */
export function closedText(model, bet) {
  const reason = model.shown.table.terms.closed[bet];
  return reason
    ? t("refusal.bet_closed", { bet: betName(bet), reason: t(`closed.${reason}`) })
    : "";
}

/**
 * A spot shows one figure or a range as its pay, and any line that differs from it.
 * @param {Line[]} lines
 * @param {string | null} meter
 */
function paysOf(lines, meter) {
  if (meter && lines.some((line) => line.kind === "meter"))
    return { pays: money(meter), exception: "" };
  const usual = lines.find((line) => line.line === "win");
  if (usual) {
    const others = lines.filter((line) => line !== usual && line.line !== "tie");
    const exception = others.map((line) => `${lineName(line.line)}: ${payText(line)}`).join(", ");
    return { pays: payText(usual), exception };
  }
  return rangeOfPays(lines);
}

/** @param {Line[]} lines */
export function rangeOfPays(lines) {
  const times = lines.map((line) => Number(line.times)).filter(Boolean);
  if (!times.length) return { pays: payText(lines[0]), exception: "" };
  const range = new Set([Math.min(...times), Math.max(...times)]);
  return { pays: ratio([...range].map(number).join("–")), exception: "" };
}

/** Puts into words, for screen readers, what the spot only draws. @param {SpotState} spot */
export function describeSpot(spot, format = tableAmount) {
  const { added, removed } = spot.unsaved;
  const parts = [
    spot.closed,
    spot.stake && t("table.your_stake", { amount: format(spot.stake) }),
    added && t("table.unsaved.added", { amount: format(added) }),
    removed && t("table.unsaved.removed", { amount: format(removed) }),
    spot.unconfirmed && t("table.unconfirmed"),
    spot.returned && t("table.returned", { amount: format(spot.returned) }),
  ];
  return parts.filter(Boolean).join(", ");
}
