import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { betName } from "../../lib/names.js";
import { roadSign } from "../../roads/marks.js";
import { statisticsView } from "../../roads/statistics.js";
import { allRoads } from "../../roads/summary.js";

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, context) {
  const roads = allRoads({ scrolls: true });
  const statistics = statisticsView();
  fill(body, el("div", { class: "stack all-roads" }, roads.elements, legend(), statistics.element));

  function show() {
    roads.show(context.state.roads);
    statistics.show(context.state);
  }
  show();
  return context.subscribe(show);
}

function legend() {
  /** @type {[string, import("../../roads/marks.js").Mark][]} */
  const marks = [
    [t("banker"), { winner: "banker" }],
    [t("player"), { winner: "player" }],
    [betName("banker_pair"), { winner: "banker", banker_pair: true }],
    [betName("player_pair"), { winner: "player", player_pair: true }],
    [t("tie"), { winner: "banker", ties: 1 }],
    [t("natural"), { winner: "player", natural: true }],
  ];
  const items = marks.map(([name, mark]) => el("li", {}, roadSign("big", mark), name));
  return el("ul", { class: "road-legend" }, items);
}
