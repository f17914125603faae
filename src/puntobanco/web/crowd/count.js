import { icon } from "../art/icons.js";
import { el } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";

/** Draws a number of players as an icon and a figure, and spells it out for screen readers. */
export function playerCount(/** @type {number} */ count) {
  return [
    el("span", { class: "player-count", "aria-hidden": true }, icon("players"), number(count)),
    el("span", { class: "visually-hidden" }, t("players", { count })),
  ];
}
