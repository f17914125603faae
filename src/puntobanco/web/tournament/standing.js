// These functions say where an entrant stands. They do not touch the DOM.

import { number, t } from "../lib/i18n.js";
import { money, stackText, toCents } from "../lib/money.js";
import { PODIUM_PLACES } from "../ranking/layout.js";
import { uncountedRound } from "./progress.js";

/** @typedef {{label: string, value: string, tone?: "safe" | "danger"}} Figure */
/** @import { Prize } from "../table/views/celebration.js" */

/** @param {Entry[] | undefined} entries @param {Tournament} tournament */
export function entryIn(entries, { id }) {
  return entries?.find(({ tournament }) => tournament === id) ?? null;
}

/**
 * Returns the three figures that a player needs while a tournament runs.
 * @param {Tournament} tournament
 * @param {Entry | null} entry
 * @param {Round | null} round
 * @returns {Figure[]}
 */
export function figuresOf(tournament, entry, round) {
  const { rounds, played, left, entrants, awaits_confirmation } = tournament;
  const roundsLeft = number(awaits_confirmation ? 0 : rounds - played);
  const toPlay = { label: t("tournament.rounds_left"), value: roundsLeft };
  const stillIn = { label: t("tournament.still_in"), value: placeText(left, entrants) };
  if (!entry) return [{ label: t("sheet.tournament"), value: t("table.watching") }, toPlay, stillIn];
  const place = { label: t("tournament.place"), value: placeText(entry.place, entrants) };
  if (entry.out) return [{ ...place, label: t("tournament.out") }, toPlay, stillIn];
  return [place, toPlay, gapOf(tournament, entry, round)];
}

/**
 * The gap is to the nearest stack on the other side of the cut. With no cut to come, it is to the
 * best of the others.
 * @param {Tournament} tournament
 * @param {Entry} entry
 * @param {Round | null} round
 * @returns {Figure}
 */
function gapOf(tournament, entry, round) {
  const { next_cut: cut, standings } = tournament;
  const stack = toCents(entry.stack);
  const rival = !cut
    ? standings[entry.place === 1 ? 1 : 0]?.stack
    : stack < toCents(cut.last_in)
      ? cut.last_in
      : (cut.first_out ?? cut.last_in);
  const lead = stack - toCents(rival ?? entry.stack);
  const label = !cut
    ? t("tournament.for_first")
    : cut.after === uncountedRound(tournament, round)
      ? t("tournament.cut_this")
      : t("tournament.cut_after", { number: cut.after });
  if (!lead) return { label, value: t("tournament.level") };
  const amount = stackText(Math.abs(lead));
  if (lead > 0) return { label, value: t("tournament.clear", { amount }), tone: "safe" };
  return { label, value: t("tournament.short", { amount }), tone: cut ? "danger" : undefined };
}

/**
 * Returns what to show an entrant whose tournament is over, or else null.
 * @param {Tournament} tournament
 * @param {Entry} entry
 * @returns {Prize | null}
 */
export function endingOf({ name, entrants, standings }, { status, place, prize, out_reason }) {
  const figure = t("tournament.place_is", { place, count: entrants });
  if (status === "running" && out_reason) {
    const detail = t(`tournament.out.${out_reason}`);
    return { title: t("tournament.out"), figure, detail, great: true, quiet: true };
  }
  if (status !== "finished") return null;
  const amount = money(prize, { short: true });
  const detail = toCents(prize) ? t("tournament.prize_paid", { amount }) : name;
  if (place > 1) {
    const quiet = place > PODIUM_PLACES && !toCents(prize);
    return { title: t("tournament.over"), figure, detail, great: true, quiet };
  }
  const won = t(standings[1]?.place === 1 ? "tournament.you_share" : "tournament.you_win");
  return { title: t("tournament.over"), figure: won, detail, great: true };
}

/** @param {number} place @param {number} count */
function placeText(place, count) {
  return t("tournament.place_of", { place, count });
}
