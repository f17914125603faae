// A toast reports the results, corrections and voids that happened while the player was not watching.

import { t } from "../lib/i18n.js";
import { stopAll } from "../lib/listeners.js";
import { money } from "../lib/money.js";
import { correctionText, resultText, voidReason } from "../lib/names.js";
import { readInBackground } from "../lib/net/api.js";
import { referenceText } from "../parts/format.js";
import { refetchOnChange } from "../parts/refetch.js";
import { endedBetween, isInView, playSummary } from "../state/results.js";
import { totalOf } from "../state/stakes.js";
import { SeenResults } from "./seen-results.js";
import { hideToast, showToast } from "./toasts.js";

/** @import { Context } from "../lib/context.js" */
/** @import { PlaySummary } from "../state/results.js" */

/** The latest few rounds explain most absences. The longer list is read when they do not. */
const FEW_ROUNDS = 4;
const MANY_ROUNDS = 50;
const MAX_LINES = 2;

/** @param {Context} context */
export function reportMissedResults(context) {
  const { socket } = context;
  const seenResults = new SeenResults(context.state.account.id, Date.parse(context.state.room.now));
  /** @type {PlaySummary | null} */
  let before = null;
  let unexplained = 0;
  let explainedSoFar = 0;
  /** This is the account's revision when the last toast was shown. */
  let shownAt = 0;

  /** A round that ends in view needs no toast. Any other change in the player's worth may. */
  function watch() {
    const { revealing, account } = context.state;
    if (revealing || document.hidden || !socket.me) return;
    const now = playSummary(context);
    if (now.revision === before?.revision) return;
    const explained = before?.missedUpdates === now.missedUpdates && sawChange(before, now);
    if (!explained && seenResults.isBehind(now)) unexplained += 1;
    if (unexplained === explainedSoFar) seenResults.catchUpTo(now);
    // A player who places the next chip has finished with the toast.
    if (before && now.atStake > before.atStake && account.revision > shownAt) hideToast("missed");
    before = now;
  }

  /**
   * Marks the results that the player has just watched as seen, and returns whether those were all.
   * @param {PlaySummary} earlier
   * @param {PlaySummary} now
   */
  function sawChange(earlier, now) {
    const ended = endedBetween(earlier, now);
    if (!ended.length) return now.worth === earlier.worth;
    const here = ended.filter(({ table }) => socket.live && isInView(context, table));
    seenResults.markSeen(here);
    return here.length === ended.length;
  }

  async function fetch() {
    const [asked, { worth }] = [unexplained, playSummary(context)];
    const few = await latestRounds(FEW_ROUNDS);
    const missed = seenResults.unseen(few);
    if (missed.length < FEW_ROUNDS && seenResults.explains(missed, worth))
      return { asked, rounds: few, olderVoids: false };
    const rounds = few.length < FEW_ROUNDS ? few : await latestRounds(MANY_ROUNDS);
    return { asked, rounds, olderVoids: true };
  }

  /** @param {Awaited<ReturnType<typeof fetch>>} answer */
  function show({ asked, rounds, olderVoids }) {
    const missed = seenResults.unseen(rounds, { olderVoids });
    seenResults.markSeen([...rounds].reverse());
    explainedSoFar = asked;
    if (before && asked === unexplained) seenResults.catchUpTo(before);
    if (!missed.length) return;
    shownAt = context.state.account.revision;
    const lines = missed.slice(0, MAX_LINES).flatMap(endingText);
    const count = missed.length - MAX_LINES;
    if (count > 0) lines.push(t("care.missed.more", { count }));
    const action = { label: t("sheet.history"), act: () => context.openSheet("history") };
    showToast("missed", { title: t("care.missed"), lines, action });
  }

  const key = () => unexplained || undefined;
  watch();
  return stopAll(
    context.subscribe(watch),
    // When a hidden tab comes back into view, the only event is that its socket goes live again.
    socket.onLive(watch),
    refetchOnChange(context, { key, keyCoversReconnects: true, fetch, show }).stop,
  );
}

/** @param {number} limit @returns {Promise<Round[]>} */
async function latestRounds(limit) {
  return (await readInBackground(`rounds?limit=${limit}`)).rounds;
}

/** @param {Round} round */
function endingText(round) {
  const { number, phase, reversed } = round;
  const staked = money(totalOf(round));
  if (phase === "settled") {
    const returned = money(totalOf(round, "returned"));
    if (round.corrections.length)
      return [correctionText(round, round), t("care.missed.corrected", { staked, returned })];
    return t("care.missed.settled", { number, result: resultText(round), staked, returned });
  }
  const reason = voidReason(round);
  const figures = { number, reason, reference: referenceText(round) };
  if (reversed === null) return t("care.missed.void", { ...figures, staked });
  return t("care.missed.reversed", { ...figures, net: money(reversed, { signed: true }) });
}
