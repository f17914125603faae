// The roads beside or above the felt. CSS picks the ones that the screen has room for.

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ROAD_NAMES, roadView } from "../../roads/road.js";
import { askRoadView, tallyView } from "../../roads/summary.js";

/**
 * All five roads with their names, the counts and the ask road.
 * @param {{scrolls?: boolean}} [options]
 */
export function allRoads(options) {
  const [tally, ask] = [tallyView(), askRoadView()];
  const roads = ROAD_NAMES.map((name) => roadView(name, options));
  const figures = ROAD_NAMES.map((name, index) => {
    const caption = el("span", { class: "eyebrow", "aria-hidden": true }, t(`road.${name}`));
    return el("div", { class: "named-road", "data-road": name }, caption, roads[index].element);
  });
  /** @type {unknown} */
  let drawn;
  return {
    elements: [tally.element, ...figures, ask.element],
    /** @param {import("../../lib/wire.js").Roads | null} data */
    show(data) {
      if (data !== drawn) for (const view of [tally, ask, ...roads]) view.show(data);
      drawn = data;
    },
  };
}

/**
 * @param {import("../state/seat.js").Seat} seat
 * @param {import("../../lib/context.js").Context} context
 */
export function scoreboardView(seat, { openSheet }) {
  const roads = allRoads();
  const label = t("table.all_roads");
  const opener = el("button", {
    "aria-label": label,
    title: label,
    onclick: () => openSheet("roads"),
  });
  const element = el(
    "section",
    { class: "scoreboard", "aria-label": t("sheet.roads") },
    roads.elements,
    opener,
  );
  return { element, show: () => roads.show(seat.shown.roads) };
}
