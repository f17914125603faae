// Every list of tables describes them through these functions. They need the words of `tables`.

import { t } from "../lib/i18n.js";
import { resultText } from "../lib/names.js";

/** Says who deals, unless a tournament has the table. @param {TableEntry} table */
export function kindText({ mode, dealer, tournament }) {
  if (tournament) return t("sheet.tournament");
  return dealer ? t("dealt_by", { name: dealer }) : t(`tables.kind.${mode}`);
}

/**
 * Says what is happening.
 * @param {TableEntry & Partial<Table>} table
 * @param {Round | null} round
 */
export function statusText({ mode, status, shuffling }, round) {
  if (round) return round.phase === "settled" ? resultText(round) : t(`phase.${round.phase}`);
  if (status !== "open") return t(`status.${status}`);
  if (shuffling) return t("shuffling");
  return mode === "solo" ? t("tables.ready") : t("status.open");
}

/**
 * Describes the end of the big road in the past tense, or returns "".
 * @param {Partial<Table>} table
 * @param {Roads | null} roads
 */
export function patternText({ shuffling }, roads) {
  if (shuffling || !roads?.pattern) return "";
  const { kind, latest, wins } = roads.pattern;
  return t(`tables.pattern.${kind}`, { side: t(`subject.${latest}`), count: wins });
}
