import { el, fill, set } from "../lib/dom.js";
import { SIDES } from "../lib/hands.js";
import { number, t } from "../lib/i18n.js";
import { roadSign } from "./marks.js";
import { ROAD_NAMES, roadView } from "./road.js";

const DERIVED = /** @type {const} */ (["big_eye", "small", "cockroach"]);

/** The tally counts the wins of Player, Banker and Tie. */
export function tallyView() {
  const element = el("ul", { class: "road-tally" });
  /** @param {Partial<Roads> | null | undefined} roads */
  function show(roads) {
    const items = /** @type {const} */ (["player", "banker", "tie"]).map((winner) => {
      const name = el("span", { class: "visually-hidden" }, t(winner));
      return el(
        "li",
        {},
        roadSign("bead", { winner }),
        name,
        number(roads?.statistics?.[winner] ?? 0),
      );
    });
    fill(element, items);
  }
  show(null);
  return { element, show };
}

/** The ask road shows the three marks that a Player win, and a Banker win, would make next. */
function askRoadView() {
  const element = el("div", { class: "ask-road", role: "group", "aria-label": t("road.ask") });
  /** @param {Partial<Roads> | null | undefined} roads */
  function show(roads) {
    const sides = SIDES.map((side) => {
      const colours = DERIVED.map((name) => roads?.next?.[side]?.[name]);
      const marks = colours.map((colour) => t(`colour.${colour ?? "none"}`)).join(", ");
      const label = t("road.if_wins", { side: t(side), marks });
      return el(
        "div",
        { class: `ask-side side-${side}`, role: "img", "aria-label": label },
        el("span", {}, t("road.ask_side", { side: t(`initial.${side}`) })),
        colours.map((colour, index) => roadSign(DERIVED[index], colour ? { colour } : null)),
      );
    });
    fill(element, sides);
  }
  show(null);
  return { element, show };
}

/**
 * Builds all five roads with their names, the tally and the ask road.
 * @param {{scrolls?: boolean}} [options]
 */
export function allRoads(options) {
  const [tally, ask] = [tallyView(), askRoadView()];
  const roads = ROAD_NAMES.map((name) => roadView(name, options));
  const figures = ROAD_NAMES.map((name, index) => {
    const caption = el("span", { class: "eyebrow", "aria-hidden": true }, t(`road.${name}`));
    return el("div", { class: "named-road", "data-road": name }, caption, roads[index].element);
  });
  const group = roadGroup(tally, ask, ...roads);
  /** @param {Roads | null} shown */
  function show(shown) {
    group.show(shown);
    ROAD_NAMES.forEach((name, at) => set(figures[at], { "data-empty": !shown?.[name].length }));
  }
  return { elements: [tally.element, ...figures, ask.element], show };
}

/**
 * Joins views of one shoe's roads, and redraws them only when the server has sent new ones.
 * @param {...{element: Element, show: (roads: Roads | null) => void}} views
 */
export function roadGroup(...views) {
  /** @type {Roads | null} */
  let drawn = null;
  /** @param {Roads | null} roads */
  function show(roads) {
    if (roads !== drawn) for (const view of views) view.show(roads);
    drawn = roads;
  }
  return { elements: views.map((view) => view.element), show };
}
