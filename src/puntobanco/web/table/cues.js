// A cue is a sound, a notice or a line for screen readers that fires once as play moves on.

import { t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { cardName } from "../lib/names.js";
import { netOf } from "../state/stakes.js";
import { isFinished } from "../state/table-state.js";
import { resultCall } from "./call-words.js";
import { showRefusal } from "./moves.js";
import { slipCues } from "./slip-cues.js";
import { play } from "./sound.js";

/** @typedef {[what: string, act: () => void]} Cue */

/** A fixed prize of this many stakes or more is celebrated like the meter. */
const GREAT_PRIZE = 100;

/**
 * @param {import("./state/model.js").TableModel} model
 * @param {import("./views/notice.js").Notice} notice
 * @param {(prize: {cents: number, line: string}) => void} celebrate
 */
export function followCues(model, notice, celebrate) {
  const ownCues = slipCues(model, notice);

  /** Lists the conditions that are true now, each with the cue to fire when it becomes true. */
  function cues() {
    const { round, table } = model.shown;
    const due = new Map(ownCues());
    const open = model.state.round;
    if (open && model.bettingOpen && !model.barredReason && table.mode !== "solo") {
      due.set(`open ${open.id}`, () => say("open", t("phase.betting")));
    }
    if (table.shuffling) due.set("shuffling", () => say("shuffle", t("shuffling")));
    if (round) for (const [what, cue] of roundCues(round)) due.set(`${what} ${round.id}`, cue);
    return due;
  }

  /** @param {Round} round @returns {Generator<Cue>} */
  function* roundCues(round) {
    if (round.phase === "dealing") yield ["closed", () => notice.say(t("phase.dealing"))];
    for (const side of /** @type {const} */ (["player", "banker"])) {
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
    const { headline, detail, outcome } = resultCall(round);
    const won = netOf(round) > 0;
    const prize = won ? greatPrize(round, model.shown.table.terms) : null;
    const cut = round.cut_card ? t("table.cut_card") : "";
    const words = [headline, outcome, detail].filter(Boolean).join(". ") + (cut && ` ${cut}`);
    say(prize ? "jackpot" : won ? "win" : "result", words);
    if (prize) celebrate(prize);
    else if (round.meter_prize)
      showRoundNotice(round, t("table.jackpot_won", { amount: money(round.meter_prize) }));
  }

  let before = cues();
  model.subscribe(() => {
    notice.review();
    const now = cues();
    for (const [what, cue] of now) if (!before.has(what)) cue();
    before = now;
  });
  model.onRefusal = (refusal) => {
    play("refused");
    showRefusal(model, notice, refusal);
  };
}

/** @param {Round} round @param {Terms} terms */
function greatPrize(round, terms) {
  for (const [bet, { stake, returned }] of Object.entries(round.bets)) {
    const line = terms.pays[bet]?.find((pay) => pay.line === round.lines[bet]);
    const cents = toCents(returned);
    if (line && line.kind !== "multiple" && cents >= GREAT_PRIZE * toCents(stake)) {
      return { cents, line: line.line };
    }
  }
  return null;
}
