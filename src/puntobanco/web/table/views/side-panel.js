// On a wide screen this panel takes the roads' column while they lie on the felt.

import { winnersView } from "../../crowd/winners.js";
import { el } from "../../lib/dom.js";
import { statisticsView } from "../../roads/statistics.js";
import { mayShowWinners } from "../people/band.js";

/** @param {import("../state/model.js").TableModel} model */
export function sidePanelView(model) {
  const statistics = statisticsView();
  const winners = winnersView("board", model.account.id);
  const element = el("div", { class: "side-panel" }, statistics.element, winners.element);

  function show() {
    statistics.show(model.shown);
    if (mayShowWinners(model.shown)) winners.show(model.state.winners);
  }

  return { element, show };
}
