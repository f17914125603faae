// What happens once, as play moves on: sounds, notices, and words for screen readers.

import { api, explain } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { cardName, voidReason } from "../lib/names.js";
import { play } from "./sound.js";
import { isFinished } from "./state/facts.js";
import { netOf } from "./state/stakes.js";
import { handedBackText, resultCall } from "./wording.js";

/** @import { Round } from "../lib/wire.js" */

/** A fixed prize of this many stakes or more is celebrated like the meter. */
const GREAT_PRIZE = 100;

/**
 * @param {import("./state/seat.js").Seat} seat
 * @param {import("./views/notice.js").Notice} notice
 * @param {(prize: {cents: number, line: string}) => void} celebrate
 */
export function followCues(seat, notice, celebrate) {
  /** What is so at present, each with what to do when it first becomes so. */
  function cues() {
    const { round, table } = seat.shown;
    /** @type {Map<string, () => void>} */
    const due = new Map();
    const open = seat.facts.round;
    if (open && seat.bettingOpen && table.mode !== "solo") {
      due.set(`open ${open.id}`, () => say("open", t("phase.betting")));
    }
    if (table.shuffling) due.set("shuffling", () => say("shuffle", t("shuffling")));
    for (const slip of seat.facts.booked) {
      if (slip.reversed === null) continue;
      due.set(`reversed ${slip.round}`, () => slip.round === round?.id || tellOfVoid(slip.round));
    }
    if (round) for (const [what, cue] of roundCues(round)) due.set(`${what} ${round.id}`, cue);
    return due;
  }

  /** @param {Round} round @returns {Generator<[string, () => void]>} */
  function* roundCues(round) {
    if (round.phase === "dealing") yield ["closed", () => notice.say(t("phase.dealing"))];
    for (const side of /** @type {const} */ (["player", "banker"])) {
      for (const [index, card] of round[side].cards.entries()) {
        yield [`dealt ${side} ${index}`, () => play("card")];
        if (seat.felt.reveal?.faceDown.has(`${side}-${index}`)) continue;
        yield [`up ${side} ${index} ${card}`, () => notice.say(`${t(side)}: ${cardName(card)}`)];
      }
    }
    if (Object.keys(round.handed_back).length) {
      yield ["handed back", () => notice.show(handedBackText(round.handed_back))];
    }
    if (round.cut_card) yield ["cut", () => notice.show(t("table.cut_card"))];
    for (const [index, card] of round.taken_back.entries()) {
      yield [
        `corrected ${index}`,
        () => notice.show(t("table.corrected", { card: cardName(card) })),
      ];
    }
    for (const [index, card] of round.exposed.entries()) {
      yield [`exposed ${index}`, () => notice.show(t("table.exposed", { card: cardName(card) }))];
    }
    if (isFinished(round)) yield [round.phase, () => tellResult(round)];
  }

  /** @param {import("./sound.js").Sound} sound @param {string} words */
  function say(sound, words) {
    play(sound);
    notice.say(words);
  }

  /** @param {Round} round */
  function tellResult(round) {
    const { headline, detail, outcome } = resultCall(round);
    const won = netOf(round) > 0;
    const prize = won ? greatPrize(round, seat.shown.table.terms) : null;
    // That notice would cover the result, and the cut card itself stays on the felt.
    const cut = round.cut_card ? t("table.cut_card") : "";
    notice.withdraw(cut);
    const words = [headline, outcome, detail].filter(Boolean).join(". ") + (cut && ` ${cut}`);
    say(prize ? "jackpot" : won ? "win" : "result", words);
    if (prize) celebrate(prize);
    else if (round.meter_prize)
      notice.show(t("table.jackpot_won", { amount: money(round.meter_prize) }));
  }

  /** @param {string} id of a paid round that has left the felt */
  async function tellOfVoid(id) {
    try {
      const round = await api("GET", `rounds/${id}`);
      notice.show(t("table.voided_later", { number: round.number, reason: voidReason(round) }));
    } catch (error) {
      notice.show(explain(error));
    }
  }

  let before = cues();
  seat.subscribe(() => {
    const now = cues();
    for (const [what, cue] of now) if (!before.has(what)) cue();
    before = now;
  });
  seat.onRefusal = (refusal) => {
    play("refused");
    notice.show(refusal.message);
  };
}

/** @param {Round} round @param {import("../lib/wire.js").Terms} terms */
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
