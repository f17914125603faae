// A mark holds the shapes of every setting, and CSS shows those that the player has chosen.

import { onPreferences, preference } from "../lib/device/preferences.js";
import { set, svg } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";

/** @typedef {"bead" | "big" | "big_eye" | "small" | "cockroach"} RoadName */
/** @typedef {Partial<Schemas["BeadView"] & Schemas["MarkView"] & {ties: number}>} Mark */

// Shapes are drawn at their own coordinates, since hundreds of transforms slow every frame down.
/** @typedef {(x: number, y: number) => SVGElement} Shape draws itself around this point */

/** @param {string} kind @param {number} r @returns {Shape} */
function disc(kind, r, offset = 0) {
  return (x, y) => svg("circle", { class: kind, r, cx: x + offset, cy: y + offset });
}

/** @param {string} kind @param {string} steps relative ones @returns {Shape} */
function path(kind, steps) {
  return (x, y) => svg("path", { class: kind, d: `M${x} ${y}${steps}` });
}

/** @param {string} kind @param {string} text @returns {Shape} */
function label(kind, text) {
  return (x, y) => svg("text", { class: kind, x, y: y + 1.9 }, text);
}

/** @param {Mark} mark */
const pairDots = (mark) => [
  mark.banker_pair && disc("pair side-banker", 1.5, -3.1),
  mark.player_pair && disc("pair side-player", 1.5, 3.1),
];

/**
 * The colour-blind setting shows the shapes called `distinct` in place of those called `usual`.
 * @type {Record<RoadName, (mark: Mark, side: string) => (Shape | false | undefined)[]>}
 */
const SHAPES = {
  bead: (mark, side) => [
    disc("bead", 4.4),
    label(mark.total === undefined ? "" : "initial", t(`initial.${side}`)),
    mark.total !== undefined && label("total", number(mark.total)),
    ...pairDots(mark),
  ],
  big: ({ ties = 0, ...mark }, side) => [
    mark.natural && (ties > 1 ? disc("natural behind", 2.8) : disc("natural", 1.9)),
    disc("line", 3.5),
    side === "banker" && ties < 2 && disc("solid distinct", 1.2),
    ties > 0 && path("tied", ties > 1 ? "m-4 4 1.4-1.4m5.2-5.2 1.4-1.4" : "m-3.8 3.8 7.6-7.6"),
    ties > 1 && label("", number(ties)),
    ...pairDots(mark),
  ],
  big_eye: (_, side) => [disc("line", 3.3), side === "banker" && disc("solid distinct", 1.2)],
  small: (_, side) =>
    side === "banker"
      ? [disc("solid", 3.7)]
      : [disc("solid usual", 3.7), path("solid distinct", "m0-4.4 4.4 4.4-4.4 4.4-4.4-4.4z")],
  cockroach: (_, side) =>
    side === "banker"
      ? [path("line", "m-3 3 6-6")]
      : [path("line usual", "m-3 3 6-6"), path("line distinct", "m-3-3 6 6")],
};

/**
 * Draws a mark in a cell of 10 by 10 units, around a point.
 * @param {RoadName} name
 * @param {Mark} mark
 */
export function drawMark(name, mark, x = 0, y = 0) {
  const side = mark.winner ?? (mark.colour === "red" ? "banker" : "player");
  const shapes = SHAPES[name](mark, side).map((shape) => shape && shape(x, y));
  return svg("g", { class: `road-mark side-${side}` }, shapes);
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
