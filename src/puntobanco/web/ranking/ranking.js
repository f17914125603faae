// A tournament and the ordinary standings both become a `Ranking`, which the leaderboard and the
// podium draw.

import { loadStyles } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { money, stackText, toCents } from "../lib/money.js";
import { uncountedRound } from "../tournament/progress.js";

/**
 * @typedef {object} Row
 * @property {string} user
 * @property {string} name
 * @property {number} place equal results share one
 * @property {string} amount a stack or a net result, as text
 * @property {boolean} [out]
 * @property {string} [prize] as text
 *
 * @typedef {object} Ranking
 * @property {Row[]} rows the best, in order
 * @property {number} total how many have a place, which may be more than the rows
 * @property {Row | null} [own] the viewer's row, which need not be among the rows
 * @property {{keep: number, kept: number, divides: boolean} | null} [cut] with ties, more may be
 *   `kept` than the plan's `keep`; it `divides` if anybody is below the line
 */

/** Loads the words and styles of both views. Wait for it before making either. */
export function loadRanking() {
  return Promise.all([
    loadWords("ranking"),
    loadStyles("ranking/leaderboard.css"),
    loadStyles("ranking/podium.css"),
  ]);
}

/**
 * @param {Tournament} tournament
 * @param {Round | null} [round] the table's latest
 * @param {Entrant | null} [own] the viewer, as in `{...entry, user: account.id, name: account.name}`
 * @returns {Ranking}
 */
export function tournamentRanking(tournament, round = null, own = null) {
  const rowOf = (/** @type {Entrant} */ { user, name, place, stack, out, prize }) => ({
    user,
    name,
    place,
    out,
    amount: stackText(stack),
    prize: toCents(prize) ? money(prize, { short: true }) : undefined,
  });
  const rows = tournament.standings.map(rowOf);
  return { rows, total: tournament.entrants, own: own && rowOf(own), cut: cutOf(tournament, round) };
}

/**
 * Until the next round opens, the line stays where a cut has just fallen.
 * @param {Tournament} tournament
 * @param {Round | null} round
 */
function cutOf(tournament, round) {
  const { status, cuts, played, left, entrants, next_cut } = tournament;
  if (status !== "running") return null;
  const made = !uncountedRound(tournament, round) && cuts.find(({ after }) => after === played);
  if (made) return { keep: made.keep, kept: left, divides: left < entrants };
  return next_cut && { ...next_cut, divides: next_cut.first_out !== null };
}

/** @param {Standings} standings @returns {Ranking} */
export function standingsRanking({ players, count, own }) {
  const rowOf = (/** @type {Schemas["Standing"]} */ { user, name, place, net }) => ({
    user,
    name,
    place,
    amount: money(net, { short: true, signed: true }),
  });
  return { rows: players.map(rowOf), total: count, own: own && rowOf(own) };
}
