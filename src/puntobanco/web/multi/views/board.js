// The board holds a pane's roads and cards. Notices lie over it, clear of the timer and the spots.

import { smallHands } from "../../art/small-cards.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { voidReason } from "../../lib/names.js";
import { ROAD_NAMES, roadView } from "../../roads/road.js";
import { roadGroup } from "../../roads/summary.js";
import { unsavedText } from "../../table/slip-words.js";

/**
 * @param {import("../../table/state/model.js").TableModel} model
 * @param {import("../../table/views/notice.js").Notice} notice
 */
export function boardView(model, notice) {
  const roads = roadGroup(...ROAD_NAMES.map((name) => roadView(name)));
  const board = el("div", { class: "pane-roads" }, roads.elements);
  const hands = el("div", { class: "pane-hands" });
  const warning = el("p", { class: "pane-warning" });
  const messages = el("div", { class: "pane-messages" }, warning, notice.element);

  const showHands = whenChanged((/** @type {Parameters<typeof smallHands>[0] | null} */ round) => {
    const before = [...hands.querySelectorAll(".small-hand")].map((hand) => hand.childElementCount);
    fill(hands, round && smallHands(round));
    // The hands are drawn afresh, so only the cards that were not there before may slide in.
    for (const [index, hand] of [...hands.querySelectorAll(".small-hand")].entries()) {
      for (const card of [...hand.children].slice(before[index] ?? 1)) card.classList.add("dealt");
    }
  });

  function show() {
    const { round } = model.shown;
    const dealt = round?.player.cards.length ? round : null;
    roads.show(model.shown.roads);
    showHands(dealt && { player: dealt.player, banker: dealt.banker, winner: dealt.winner });
    set(board, { "data-cards": dealt !== null });
    write(warning, unsavedText(model) || (round?.phase === "void" ? voidReason(round) : ""));
  }

  return { elements: [board, hands, messages], show };
}
