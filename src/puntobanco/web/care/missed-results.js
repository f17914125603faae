// Tells a player how the bets ended that they did not see end, and of rounds voided since.

import { readInBackground } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { stopAll } from "../lib/listeners.js";
import { money } from "../lib/money.js";
import { resultText, voidReason } from "../lib/names.js";
import { referenceText } from "../parts/format.js";
import { refetchOnChange } from "../parts/refetch.js";
import { endedBetween, playSummary } from "../state/results.js";
import { totalOf } from "../state/stakes.js";
import { SeenResults } from "./seen-results.js";
import { hideToast, showToast } from "./toasts.js";

/** @import { Context } from "../lib/context.js" */
/** @import { Round } from "../lib/wire.js" */
/** @import { PlaySummary } from "../state/results.js" */

/** The latest few rounds explain most absences. The longer list is read when they do not. */
const FEW_ROUNDS = 4;
const MANY_ROUNDS = 50;
const MOST_LINES = 2;

/** @param {Context} context */
export function reportMissedResults(context) {
  const { socket } = context;
  const known = new SeenResults(context.state.account.id, Date.parse(context.state.room.now));
  /** @type {PlaySummary | null} */
  let before = null;
  let unexplained = 0;
  let explainedSoFar = 0;
  /** The account's revision when the last note was shown. */
  let toldAt = 0;

  /** What ends in front of the player needs no telling. Whatever else moves their worth may. */
  function watch() {
    const { revealing, account } = context.state;
    if (revealing || document.hidden || !socket.me) return;
    const now = playSummary(context);
    if (now.revision === before?.revision) return;
    const explained = before?.missedUpdates === now.missedUpdates && sawChange(before, now);
    if (!explained && known.isBehind(now)) unexplained += 1;
    if (unexplained === explainedSoFar) known.catchUpTo(now);
    // On a phone the note lies over the cards, so the next chip puts it away.
    if (before && now.atStake > before.atStake && account.revision > toldAt) hideToast("missed");
    before = now;
  }

  /**
   * Notes the endings that the player has just watched, and gives whether those were all.
   * @param {PlaySummary} earlier
   * @param {PlaySummary} now
   */
  function sawChange(earlier, now) {
    const ended = endedBetween(earlier, now);
    if (!ended.length) return now.worth === earlier.worth;
    const here = ended.filter(({ table }) => socket.live && table === context.state.table?.id);
    known.markSeen(here.map(({ round, phase }) => ({ id: round, phase })));
    return here.length === ended.length;
  }

  async function fetch() {
    const [asked, { worth }] = [unexplained, playSummary(context)];
    const few = await latestRounds(FEW_ROUNDS);
    const missed = known.unseen(few);
    if (missed.length < FEW_ROUNDS && known.explains(missed, worth))
      return { asked, rounds: few, olderVoids: false };
    const rounds = few.length < FEW_ROUNDS ? few : await latestRounds(MANY_ROUNDS);
    return { asked, rounds, olderVoids: true };
  }

  /** @param {Awaited<ReturnType<typeof fetch>>} answer */
  function show({ asked, rounds, olderVoids }) {
    const missed = known.unseen(rounds, { olderVoids });
    known.markSeen([...rounds].reverse());
    explainedSoFar = asked;
    if (before && asked === unexplained) known.catchUpTo(before);
    if (!missed.length) return;
    toldAt = context.state.account.revision;
    const lines = missed.slice(0, MOST_LINES).map(endingText);
    const count = missed.length - MOST_LINES;
    if (count > 0) lines.push(t("care.missed.more", { count }));
    const action = { label: t("sheet.history"), act: () => context.openSheet("history") };
    showToast("missed", { title: t("care.missed"), lines, action });
  }

  const key = () => unexplained || undefined;
  watch();
  return stopAll(
    context.subscribe(watch),
    // A hidden tab that comes back into view wakes its socket, and hears of nothing else.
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
    return t("care.missed.settled", { number, result: resultText(round), staked, returned });
  }
  const reason = voidReason(round);
  const figures = { number, reason, reference: referenceText(round) };
  if (reversed === null) return t("care.missed.void", { ...figures, staked });
  return t("care.missed.reversed", { ...figures, net: money(reversed, { signed: true }) });
}
