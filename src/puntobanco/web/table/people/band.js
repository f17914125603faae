// The band under the header has the player's own name, the winners, and the size of the crowd.

import { playerCount } from "../../crowd/count.js";
import { winnersView } from "../../crowd/winners.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill } from "../../lib/dom.js";
import { nameView } from "./name.js";

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("../../lib/context.js").Context} context
 * @param {import("../views/notice.js").Notice} notice
 */
export function bandView(model, context, notice) {
  const name = nameView(model, context, notice);
  const line = winnersView("line", model.account.id);
  const crowd = el("p", { class: "crowd-size" });
  const tournamentSlot = el("div", { class: "band-tournament", hidden: true });
  const element = el("div", { class: "band" }, name.elements, line.element, crowd, tournamentSlot);

  const showCrowd = whenChanged((/** @type {number} */ count) => fill(crowd, playerCount(count)));

  function show() {
    name.show();
    // The server counts a newcomer a moment later.
    showCrowd(Math.max(model.state.totals?.players ?? 0, Number(model.account.role === "player")));
    if (mayShowWinners(model.shown)) line.show(model.state.winners);
  }

  return { element, tournamentSlot, show };
}

/**
 * New winners would give a result away before its cards.
 * @param {import("../../lib/context.js").Shown} shown
 */
export function mayShowWinners({ round, revealing }) {
  return !revealing && round?.phase !== "dealing";
}
