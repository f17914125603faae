// Every page names bets, cards and results through these functions, so that they read the same.

import { hasWords, isolate, language, number, rightToLeft, t } from "./i18n.js";
import { money, stackText, toCents } from "./money.js";
import { ownBets } from "./own-bets.js";

/** @param {Record<string, string>} texts an operator's words, by language */
export function inLanguage(texts) {
  const text = texts[language] ?? Object.values(texts)[0];
  return text ? isolate(text) : "";
}

/** Returns the total that an Egalité bet names, and nothing for other bets. @param {string} bet */
export function tiedOn(bet) {
  return /^egalite_\d$/.test(bet) ? Number(bet.slice(-1)) : undefined;
}

/** @param {string} bet */
export function betName(bet) {
  const own = ownBets.get(bet);
  if (own) return inLanguage(own.name);
  const total = tiedOn(bet);
  if (total !== undefined) return t("bet.egalite", { total });
  return hasWords(`bet.${bet}`) ? t(`bet.${bet}`) : bet.replaceAll("_", " ");
}

/** @param {string} line */
export function lineName(line) {
  const margin = /^by_(\d)$/.exec(line);
  if (margin) return t("line.by", { points: Number(margin[1]) });
  return hasWords(`line.${line}`) ? t(`line.${line}`) : line.replaceAll("_", " ");
}

/** Says what a line pays: "8:1", a push, a prize, or the meter. @param {Line} line */
export function payText(line) {
  if (line.kind === "meter") return t("pay.meter");
  if (line.kind === "prize") return money(line.amount ?? 0, { short: true });
  return Number(line.times) ? ratio(number(Number(line.times))) : t("pay.push");
}

/** @param {string} times a figure, or a range such as "45–220" */
export function ratio(times) {
  // A range has no letter to give it a direction, so the mark puts its low end on the right.
  return t("ratio", { times: rightToLeft ? `\u200f${times}` : times });
}

/** @param {string} card such as "TD" */
export function cardName([rank, suit]) {
  const figure = rank === "T" ? 10 : Number(rank);
  return t("card", { rank: figure || t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/** @param {TableEntry} table */
export function tableName(table) {
  const key = table.variant === "classic" ? `mode.${table.mode}` : `variant.${table.variant}`;
  return table.named || !hasWords(key) ? table.name : t(key);
}

/**
 * Returns the line under a table's name, such as "Round 3 · 5 players · Dealer: Ann".
 * @param {TableEntry} table
 * @param {Round | null} round
 * @param {number} [players]
 */
export function tableSubtitle({ dealer }, round, players) {
  const parts = [
    round && t("round_number", { number: round.tournament_round ?? round.number }),
    players && t("players", { count: players }),
    dealer && t("dealt_by", { name: dealer }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{min: string, max: string}} range */
export function rangeText({ min, max }) {
  const [low, high] = [min, max].map((amount) => money(amount, { short: true }));
  return min === max ? low : t("range", { low, high });
}

/**
 * Everyone knows that a hand draws on 0 to 5. Only Banker's answer to a third card can surprise:
 * from 3 to 6, it depends on that card.
 * @param {Draw} draw
 */
export function needsExplaining({ reason, total }) {
  return reason === "third_card" && total >= 3 && total <= 6;
}

/** Says why a hand did or did not take a third card. @param {Draw} draw */
export function drawText({ side, total, draws, reason, against }) {
  const key = reason.endsWith("natural") ? reason : `${reason}.${draws ? "draws" : "stands"}`;
  return t(`draw.${key}`, { side: t(`subject.${side}`), total, against: against ?? 0 });
}

/**
 * Returns a line such as "Banker wins, 7 to 5" or "Tie on 6".
 * @param {Pick<Round, "winner" | "player" | "banker">} round a settled one
 */
export function resultText({ winner, player, banker }) {
  const [low, high] = [player.total, banker.total].sort();
  if (winner === "tie") return t("result.tie", { total: high });
  return t("result.win", { side: t(`subject.${winner}`), high, low });
}

/** @param {Pick<Round, "void_code" | "void_reason">} round */
export function voidReason(round) {
  const key = `void.${round.void_code}`;
  return hasWords(key) ? t(key) : (round.void_reason ?? "");
}

/**
 * Says what a round's latest correction changed, and why.
 * @param {Round} round a corrected one that is not void
 * @param {SlipFields} [own] the reader's bets, if they are known
 */
export function correctionText(round, own) {
  const last = round.corrections.length - 1;
  const correction = round.corrections[last];
  const [result, before] = [round, correction].map(resultText);
  const change = toCents(own?.changes[last] ?? "0");
  const amount = (round.tournament ? stackText : money)(Math.abs(change));
  const parts = [
    t(result === before ? "corrected.cards" : "corrected", { number: round.number, result, before }),
    change && t(change > 0 ? "corrected.more" : "corrected.less", { amount }),
    t("corrected.reason", { reason: correction.reason }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** Returns "Corrected: " and the reason, or "" for a round that never was. @param {Round} round */
export function correctionNote({ corrections }) {
  const reason = corrections.at(-1)?.reason;
  return reason ? t("corrected.short", { reason }) : "";
}
