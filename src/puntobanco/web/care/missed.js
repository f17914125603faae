// Tells a player how the bets ended that they did not see end, and of rounds voided since.

import { readInBackground } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { resultText, voidReason } from "../lib/names.js";
import { referenceText } from "../parts/figures.js";
import { endedBetween, keepFresh, standing, totalOf } from "../parts/fresh.js";
import { KnownEndings } from "./endings.js";
import { hideNote, showNote } from "./notes.js";

/** @import { Context } from "../lib/context.js" */
/** @import { Round } from "../lib/wire.js" */
/** @import { Standing } from "../parts/fresh.js" */

/** The latest few rounds explain most absences. The longer list is read when they do not. */
const FEW_ROUNDS = 4;
const MANY_ROUNDS = 50;
const MOST_LINES = 2;

/** @param {Context} context */
export function tellOfMissed(context) {
  const { socket } = context;
  const known = new KnownEndings(context.state.account.id, Date.parse(context.state.room.now));
  /** @type {Standing | null} */
  let before = null;
  let surprises = 0;
  let surprisesExplained = 0;
  /** The account's revision when the last note was shown. */
  let toldAt = 0;

  /** What ends in front of the player needs no telling. Whatever else moves their worth may. */
  function watch() {
    const { revealing, account } = context.state;
    if (revealing || document.hidden || !socket.me) return;
    const now = standing(context);
    if (now.revision === before?.revision) return;
    const foreseen = before?.gaps === now.gaps && sawChange(before, now);
    if (!foreseen && known.isBehind(now)) surprises += 1;
    if (surprises === surprisesExplained) known.catchUpTo(now);
    // On a phone the note lies over the cards, so the next chip puts it away.
    if (before && now.atStake > before.atStake && account.revision > toldAt) hideNote("missed");
    before = now;
  }

  /**
   * Notes the endings that the player has just watched, and gives whether those were all.
   * @param {Standing} earlier
   * @param {Standing} now
   */
  function sawChange(earlier, now) {
    const ended = endedBetween(earlier, now);
    if (!ended.length) return now.worth === earlier.worth;
    const here = ended.filter(({ table }) => socket.live && table === context.state.table?.id);
    known.learn(here.map(({ round, phase }) => ({ id: round, phase })));
    return here.length === ended.length;
  }

  async function fetch() {
    const [asked, { worth }] = [surprises, standing(context)];
    const few = await latestRounds(FEW_ROUNDS);
    const missed = known.news(few);
    if (missed.length < FEW_ROUNDS && known.explains(missed, worth))
      return { asked, rounds: few, olderVoids: false };
    const rounds = few.length < FEW_ROUNDS ? few : await latestRounds(MANY_ROUNDS);
    return { asked, rounds, olderVoids: true };
  }

  /** @param {Awaited<ReturnType<typeof fetch>>} answer */
  function show({ asked, rounds, olderVoids }) {
    const missed = known.news(rounds, { olderVoids });
    known.learn([...rounds].reverse());
    surprisesExplained = asked;
    if (before && asked === surprises) known.catchUpTo(before);
    if (!missed.length) return;
    toldAt = context.state.account.revision;
    const lines = missed.slice(0, MOST_LINES).map(endingText);
    const count = missed.length - MOST_LINES;
    if (count > 0) lines.push(t("care.missed.more", { count }));
    const action = { label: t("sheet.history"), act: () => context.openSheet("history") };
    showNote("missed", { title: t("care.missed"), lines, action });
  }

  const key = () => surprises || undefined;
  watch();
  const stops = [
    context.subscribe(watch),
    // A hidden tab that comes back into view wakes its socket, and hears of nothing else.
    socket.onLive(watch),
    keepFresh(context, { key, keyCoversBreaks: true, fetch, show }).stop,
  ];
  return () => stops.forEach((stop) => stop());
}

/** @param {number} limit @returns {Promise<Round[]>} */
async function latestRounds(limit) {
  return (await readInBackground(`rounds?limit=${limit}`)).rounds;
}

/** @param {Round} round */
function endingText(round) {
  const { number, phase, reversed } = round;
  const staked = money(totalOf(round, "stake"));
  if (phase === "settled") {
    const returned = money(totalOf(round, "returned"));
    return t("care.missed.settled", { number, result: resultText(round), staked, returned });
  }
  const reason = voidReason(round);
  const figures = { number, reason, reference: referenceText(round) };
  if (reversed === null) return t("care.missed.void", { ...figures, staked });
  return t("care.missed.reversed", { ...figures, net: money(reversed, { signed: true }) });
}
