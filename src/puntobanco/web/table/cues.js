// These are the cues of a round at the full table: its sounds, voice, notices and celebration.

import { SIDES } from "../lib/hands.js";
import { t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { betName, cardName, lineName, payText } from "../lib/names.js";
import { netOf } from "../state/stakes.js";
import { isFinished } from "../state/table-state.js";
import { resultCall, totalsCall } from "./call-words.js";
import { showRefusal } from "./moves.js";
import { fireCues } from "./slip-cues.js";
import { play } from "./sound.js";
import { prepareVoice, speak } from "./voice.js";

/** @import { Prize } from "./views/celebration.js" */
/** @import { Cue } from "./slip-cues.js" */

/** A fixed prize of this many stakes or more is celebrated like the meter. */
const GREAT_PRIZE = 100;
/** A win at these odds or longer gets a moment of its own. */
const LONG_SHOT = 8;

/**
 * @param {import("./state/model.js").TableModel} model
 * @param {import("./views/notice.js").Notice} notice
 * @param {(prize: Prize) => void} celebrate
 */
export function followCues(model, notice, celebrate) {
  const hasVoice = model.shown.table.mode === "auto";
  if (hasVoice) prepareVoice();

  function cues() {
    const { round, table } = model.shown;
    /** @type {Map<string, () => void>} */
    const due = new Map();
    const open = model.state.round;
    if (open && model.bettingOpen && !model.barredReason && table.mode !== "solo") {
      due.set(`open ${open.id}`, () => say("open", t("phase.betting")));
    }
    if (table.shuffling) due.set("shuffling", () => say("shuffle", t("shuffling")));
    if (round) for (const [what, cue] of roundCues(round)) due.set(`${what} ${round.id}`, cue);
    const call = hasVoice && voiceCall();
    // The page draws on the next frame, so the voice waits for that too.
    if (call) due.set(`voice ${round?.id} ${call}`, () => requestAnimationFrame(() => speak(call)));
    return due;
  }

  /** The voice follows what the player has been shown, so it is never ahead of the cards. */
  function voiceCall() {
    const { round, table } = model.shown;
    if (!round) return table.shuffling && t("shuffling");
    if (isFinished(round)) return resultCall(round).headline;
    if (round.phase === "betting" && model.bettingOpen) return t("phase.betting");
    return totalsCall(round, model.felt.reveal?.read ?? 0) || t("phase.dealing");
  }

  /** @param {Round} round @returns {Generator<Cue>} */
  function* roundCues(round) {
    if (round.phase === "dealing") yield ["closed", () => notice.say(t("phase.dealing"))];
    for (const side of SIDES) {
      for (const [index, card] of round[side].cards.entries()) {
        yield [`dealt ${side} ${index}`, () => play("card")];
        if (model.felt.reveal?.faceDown.has(`${side}-${index}`)) continue;
        yield [`up ${side} ${index} ${card}`, () => notice.say(`${t(side)}: ${cardName(card)}`)];
      }
    }
    const tell = (/** @type {string} */ text) => () => showRoundNotice(round, text);
    // The result's own words mention the cut card.
    if (round.cut_card && !isFinished(round)) yield ["cut", tell(t("table.cut_card"))];
    for (const [index, card] of round.taken_back.entries()) {
      yield [`corrected ${index}`, tell(t("table.corrected", { card: cardName(card) }))];
    }
    for (const [index, card] of round.exposed.entries()) {
      yield [`exposed ${index} ${card}`, tell(t("table.exposed", { card: cardName(card) }))];
    }
    if (isFinished(round)) yield [round.phase, () => announceResult(round)];
  }

  /**
   * A notice about the cards goes at the result, a void, a take-back or the next round.
   * @param {Round} round
   * @param {string} text
   */
  function showRoundNotice(round, text) {
    const stage = (/** @type {Round | null} */ at) =>
      at && [at.id, isFinished(at) && at.phase, at.exposed, at.cut_card].join();
    notice.show(text, { topic: "round", holds: () => stage(model.shown.round) === stage(round) });
  }

  /** @param {import("./sound.js").Sound} sound @param {string} words */
  function say(sound, words) {
    play(sound);
    notice.say(words);
  }

  /** @param {Round} round */
  function announceResult(round) {
    const { headline, detail, outcome, paid = [] } = resultCall(round);
    const won = netOf(round) > 0;
    const prize = won ? bestPrize(round, model.shown.table.terms) : null;
    const cut = round.cut_card ? t("table.cut_card") : "";
    const each = paid.map(({ name, amount }) => `${name} ${amount}`);
    const words = [headline, outcome, ...each, detail];
    const sound = prize?.great ? "jackpot" : won ? "win" : "result";
    say(sound, words.filter(Boolean).join(". ") + (cut && ` ${cut}`));
    if (prize) celebrate(prize);
    if (round.meter_prize && !prize?.great)
      showRoundNotice(round, t("table.jackpot_won", { amount: money(round.meter_prize) }));
  }

  fireCues(model, notice, cues);
  model.onRefusal = (refusal) => showRefusal(model, notice, refusal);
}

/**
 * Finds the bet that came in at the longest odds, if they were long.
 * @param {Round} round
 * @param {Terms} terms
 * @returns {Prize | null}
 */
function bestPrize(round, terms) {
  const results = Object.entries(round.bets).map(([bet, spot]) => {
    const [stake, returned] = [toCents(spot.stake), toCents(spot.returned)];
    return { bet, stake, returned, times: returned / stake - 1 };
  });
  const longShots = results.filter(({ times }) => times >= LONG_SHOT);
  const [best] = longShots.sort((a, b) => b.times - a.times);
  const line = best && terms.pays[best.bet]?.find((pay) => pay.line === round.lines[best.bet]);
  if (!line) return null;
  const [title, fixed] = [betName(best.bet), line.kind !== "multiple"];
  if (!fixed) return { title, figure: best.returned - best.stake, detail: payText(line) };
  const great = best.returned >= GREAT_PRIZE * best.stake;
  return { title, figure: best.returned, detail: lineName(line.line), great };
}
