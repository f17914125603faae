// What goes beside the roads: the shoe's counts, and the ask road.

import { el, fill } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { roadSign } from "./road.js";

/** @typedef {import("../lib/wire.js").Roads} Roads */

const DERIVED = /** @type {const} */ (["big_eye", "small", "cockroach"]);

/** The counts of Player, Banker and Tie, in a row. */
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

/** The three marks that a Player win, and a Banker win, would make next. */
export function askRoadView() {
  const element = el("div", { class: "ask-road", role: "group", "aria-label": t("road.ask") });
  /** @param {Partial<Roads> | null | undefined} roads */
  function show(roads) {
    const sides = /** @type {const} */ (["player", "banker"]).map((side) => {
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
