// All the roads are drawn, and CSS shows those that the screen has room for.

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { allRoads } from "../../roads/summary.js";

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("../../lib/context.js").Context} context
 */
export function scoreboardView(model, { openSheet }) {
  const roads = allRoads({ scrolls: true });
  const label = t("table.all_roads");
  // The button lies over the tally and the ask road, since the roads themselves take taps.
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
  return { element, show: () => roads.show(model.shown.roads) };
}
