// Only the player's own bets make a sound or a line for screen readers, since those of four tables
// would overlap.

import { netOf, totalOf } from "../state/stakes.js";
import { isFinished } from "../state/table-state.js";
import { resultCall } from "../table/call-words.js";
import { showRefusal } from "../table/moves.js";
import { fireCues } from "../table/slip-cues.js";
import { play } from "../table/sound.js";

/**
 * @param {import("../table/state/model.js").TableModel} model
 * @param {import("../table/views/notice.js").Notice} notice
 * @param {import("./state/model.js").MultiModel} multi
 * @returns {() => void} stops
 */
export function followOwnCues(model, notice, multi) {
  /** @param {Round} round */
  function announce(round) {
    const { headline, outcome } = resultCall(round);
    play(round.phase === "settled" && netOf(round) > 0 ? "win" : "result");
    notice.say(`${headline}. ${outcome}`);
  }

  /** @returns {import("../table/slip-cues.js").Cue[]} */
  function cues() {
    const { round } = model.shown;
    if (!round || !isFinished(round) || !totalOf(round)) return [];
    return [[`${round.phase} ${round.id}`, () => announce(round)]];
  }

  model.onRefusal = (refusal) => {
    multi.forgetMove(model);
    showRefusal(model, notice, refusal);
  };
  return fireCues(model, notice, cues);
}
