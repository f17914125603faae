// These functions say which tournament matters now, and how far it has come.

import { list, t } from "../lib/i18n.js";

const MAX_WINNERS_NAMED = 3;

/**
 * Returns the number of a tournament's round that its standings do not count yet, or else null.
 * @param {Tournament} tournament
 * @param {Round | null} round the table's latest
 */
export function uncountedRound({ id, played }, round) {
  const number = round?.tournament === id && round.phase !== "void" ? round.tournament_round : null;
  return number && number > played ? number : null;
}

/**
 * @param {Tournament} tournament
 * @param {Round | null} round the table's latest
 * @returns {{stage: string, left: string, cut: string, urgent: boolean}} `urgent` if this round
 *   decides a cut or the tournament
 */
export function progressOf(tournament, round) {
  const { played, rounds, next_cut, cut_made, awaits_confirmation } = tournament;
  const number = uncountedRound(tournament, round);
  const left = t("tournament.left", { count: tournament.left, entrants: tournament.entrants });
  const stage = number
    ? t("tournament.round", { number, rounds })
    : t(played ? "tournament.after_round" : "tournament.starts_next", { number: played, rounds });
  const words = (cut = "", urgent = false) => ({ stage, left, cut, urgent });

  if (awaits_confirmation) return words(t("tournament.unconfirmed"), true);
  if (number === rounds) return words(t("tournament.last_round"), true);
  if (cut_made && !number) return words(t("tournament.cut_made"), true);
  if (!next_cut) return words();
  const { after, keep: count } = next_cut;
  if (after === number) return words(t("tournament.cut_now", { count }), true);
  return words(t("tournament.cut_later", { count, number: after }));
}

/**
 * Sorts a table's tournaments: the one in play, then those that take entries, then the ended one.
 * @param {Tournament[]} tournaments
 */
export function byRelevance(tournaments) {
  const order = ["running", "open", "finished", "cancelled"];
  return [...tournaments].sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
}

/** Sums a tournament up in a line. @param {Tournament} tournament @param {Round | null} round */
export function summaryOf(tournament, round) {
  const { status, entrants, standings } = tournament;
  if (status === "open") return t("tournament.entered", { count: entrants });
  if (status === "cancelled") return t("tournament.status.cancelled");
  if (status === "running") {
    const { stage, left } = progressOf(tournament, round);
    return `${stage} · ${left}`;
  }
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const shown = names.slice(0, MAX_WINNERS_NAMED);
  const others = names.length > shown.length ? ", …" : "";
  return t("tournament.won_by", { names: others ? shown.join(", ") + others : list(shown) });
}
