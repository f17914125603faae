// These words say how far a running tournament has come. The TV and the console show the same ones.

import { t } from "../lib/i18n.js";
import { roundInHand } from "./layout.js";

/**
 * @param {Tournament} tournament
 * @param {Round | null} round the table's latest
 * @returns {{stage: string, left: string, cut: string, urgent: boolean}} `urgent` if this round
 *   decides a cut or the tournament
 */
export function progressOf(tournament, round) {
  const { played, rounds, next_cut, cut_made, awaits_confirmation } = tournament;
  const number = roundInHand(tournament, round);
  const left = t("ranking.left", { count: tournament.left, entrants: tournament.entrants });
  const stage = number
    ? t("ranking.round", { number, rounds })
    : t(played ? "ranking.after_round" : "ranking.starts_next", { number: played, rounds });
  const words = (cut = "", urgent = false) => ({ stage, left, cut, urgent });

  if (awaits_confirmation) return words(t("ranking.unconfirmed"), true);
  if (number === rounds) return words(t("ranking.last_round"), true);
  if (cut_made && !number) return words(t("ranking.cut_made"), true);
  if (!next_cut) return words();
  const { after, keep: count } = next_cut;
  if (after === number) return words(t("ranking.cut_now", { count }), true);
  return words(t("ranking.cut_later", { count, number: after }));
}
