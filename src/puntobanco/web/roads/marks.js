// A mark holds the shapes of every setting, and CSS shows those that the player has chosen.

import { set, svg } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { onPreferences, preference } from "../lib/preferences.js";

/** @typedef {"bead" | "big" | "big_eye" | "small" | "cockroach"} RoadName */
/** @typedef {Partial<Schemas["BeadView"] & Schemas["MarkView"] & {ties: number}>} Mark */

/** @param {string} kind @param {number} r */
const disc = (kind, r, x = 0, y = 0) => svg("circle", { class: kind, r, cx: x, cy: y });
/** @param {string} kind @param {string} d */
const path = (kind, d) => svg("path", { class: kind, d });
/** @param {string} kind @param {string} text */
const label = (kind, text) => svg("text", { class: kind, y: 1.9 }, text);

/** @param {Mark} mark */
const pairDots = (mark) => [
  mark.banker_pair && disc("pair side-banker", 1.5, -3.1, -3.1),
  mark.player_pair && disc("pair side-player", 1.5, 3.1, 3.1),
];

/**
 * The colour-blind setting shows the shapes called `distinct` in place of those called `usual`.
 * @type {Record<RoadName, (mark: Mark, side: string) => import("../lib/dom.js").Child[]>}
 */
const SHAPES = {
  bead: (mark, side) => [
    disc("bead", 4.4),
    label(mark.total === undefined ? "" : "initial", t(`initial.${side}`)),
    mark.total !== undefined && label("total", number(mark.total)),
    ...pairDots(mark),
  ],
  big: ({ ties = 0, ...mark }, side) => [
    mark.natural && disc(ties > 1 ? "natural behind" : "natural", 1.9),
    disc("line", 3.5),
    side === "banker" && ties < 2 && disc("solid distinct", 1.2),
    ties > 0 && path("tied", ties > 1 ? "M-4 4l1.4-1.4M4-4 2.6-2.6" : "M-3.8 3.8 3.8-3.8"),
    ties > 1 && label("", number(ties)),
    ...pairDots(mark),
  ],
  big_eye: (_, side) => [disc("line", 3.3), side === "banker" && disc("solid distinct", 1.2)],
  small: (_, side) =>
    side === "banker"
      ? [disc("solid", 3.7)]
      : [disc("solid usual", 3.7), path("solid distinct", "M0-4.4 4.4 0 0 4.4-4.4 0z")],
  cockroach: (_, side) =>
    side === "banker"
      ? [path("line", "M-3 3 3-3")]
      : [path("line usual", "M-3 3 3-3"), path("line distinct", "M-3-3 3 3")],
};

/**
 * Draws a mark in a cell of 10 by 10 units, around the origin.
 * @param {RoadName} name
 * @param {Mark} mark
 * @param {string} [transform]
 */
export function drawMark(name, mark, transform) {
  const side = mark.winner ?? (mark.colour === "red" ? "banker" : "player");
  return svg("g", { class: `road-mark side-${side}`, transform }, SHAPES[name](mark, side));
}

/**
 * Draws one mark by itself, to stand beside text.
 * @param {RoadName} name
 * @param {Mark | null} mark
 */
export function roadSign(name, mark) {
  const box = { class: "road-sign", viewBox: "-5 -5 10 10", "aria-hidden": true };
  return svg("svg", box, mark && drawMark(name, mark));
}

function showPreferences() {
  set(document.documentElement, {
    "data-colour-blind": preference("colourBlind"),
    "data-bead-totals": preference("beadTotals"),
  });
}
showPreferences();
onPreferences(showPreferences);
