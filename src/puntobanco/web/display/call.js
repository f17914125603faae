// The call is what a dealer would say to the room now.

import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { correctionNote, drawText, needsExplaining, resultText, voidReason } from "../lib/names.js";

/**
 * @param {Table} table
 * @param {Round | null} round of the present shoe
 * @param {Round | null} paid the round before, while it is still on show
 * @returns {{headline: string, detail?: string, side?: string}}
 */
export function callOf(table, round, paid) {
  const result = paid && finished(paid);
  if (result) return { ...result, detail: result.detail || t("phase.betting") };
  if (round?.phase === "betting") return { headline: t("phase.betting") };
  if (round?.phase === "dealing") {
    const draw = round.draws.find(needsExplaining);
    return { headline: t("phase.dealing"), detail: draw && drawText(draw) };
  }
  const last = round && finished(round);
  const stopped = table.status === "paused" || table.status === "no_dealer";
  const state = stopped ? t(`status.${table.status}`) : table.shuffling ? t("shuffling") : "";
  // A shoe's last result, or the one before a pause, must still be seen.
  if (last && table.status !== "no_dealer") return { ...last, detail: last.detail || state };
  if (stopped) return { headline: state, detail: t(`table.status.${table.status}`) };
  return { headline: state || t("table.waiting") };
}

/** @param {Round} round */
function finished(round) {
  if (!round.winner) return { headline: t("phase.void"), detail: voidReason(round) };
  const detail = round.meter_prize
    ? t("table.jackpot_won", { amount: money(round.meter_prize) })
    : correctionNote(round);
  return { headline: resultText(round), side: round.winner, detail };
}
