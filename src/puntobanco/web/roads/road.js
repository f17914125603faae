// Red and blue marks differ in shape too, so that colour is never the only sign.

import { el, fill, set, svg } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";

/** @typedef {"bead" | "big" | "big_eye" | "small" | "cockroach"} RoadName */
/**
 * @typedef {object} Mark
 * @property {string} [winner]
 * @property {string} [colour]
 * @property {number} [ties]
 * @property {boolean} [player_pair]
 * @property {boolean} [banker_pair]
 */

/** @type {RoadName[]} */
export const ROAD_NAMES = ["bead", "big", "big_eye", "small", "cockroach"];

const ROWS = 6;
const CELL = 10;

/** @param {string} kind @param {number} r */
const disc = (kind, r, x = 0, y = 0) => svg("circle", { class: kind, r, cx: x, cy: y });
/** @param {string} kind @param {string} d */
const path = (kind, d) => svg("path", { class: kind, d });

/** @type {Record<RoadName, (mark: Mark, side: string) => import("../lib/dom.js").Child[]>} */
const SHAPES = {
  bead: (mark, side) => [
    disc("bead", 4.4),
    svg("text", { y: 1.9 }, t(`initial.${side}`)),
    mark.banker_pair && disc("pair side-banker", 1.5, -3.2, -3.2),
    mark.player_pair && disc("pair side-player", 1.5, 3.2, 3.2),
  ],
  big: ({ ties = 0 }, side) => [
    disc("line", 3.5),
    side === "banker" && ties < 2 && disc("solid", 1.2),
    ties > 0 && path("tied", ties > 1 ? "M-4 4l1.4-1.4M4-4 2.6-2.6" : "M-3.8 3.8 3.8-3.8"),
    ties > 1 && svg("text", { y: 1.9 }, number(ties)),
  ],
  big_eye: (_, side) => [disc("line", 3.3), side === "banker" && disc("solid", 1.2)],
  small: (_, side) => [
    side === "banker" ? disc("solid", 3.7) : path("solid", "M0-4.4 4.4 0 0 4.4-4.4 0z"),
  ],
  cockroach: (_, side) => [path("line", side === "banker" ? "M-3 3 3-3" : "M-3-3 3 3")],
};

/**
 * @param {RoadName} name
 * @param {Mark} mark
 * @param {string} [transform]
 */
function drawMark(name, mark, transform) {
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

/**
 * The road fills its box, and shows the latest columns that fit. Set --road-height in CSS.
 * @param {RoadName} name
 * @param {{scrolls?: boolean}} [options] one that scrolls keeps the earlier columns too
 */
export function roadView(name, { scrolls = false } = {}) {
  const picture = svg("svg", { "aria-hidden": true });
  const element = el("div", { class: `road road-${name}`, role: "img" }, picture);
  set(element, { "data-scrolls": scrolls, tabindex: scrolls ? 0 : null });
  /** @type {(Mark & {column: number, row: number})[]} */
  let marks = [];
  let drawn = "";

  function draw() {
    const fitting = (element.clientWidth / element.clientHeight) * ROWS;
    const state = JSON.stringify([fitting, marks]);
    if (!Number.isFinite(fitting) || state === drawn) return;
    drawn = state;
    const used = Math.max(0, ...marks.map((mark) => mark.column + 1));
    const first = scrolls ? 0 : Math.max(0, used - Math.floor(fitting + 0.05));
    const columns = Math.max(Math.ceil(fitting), used - first);
    const shown = marks.filter((mark) => mark.column >= first);
    const centre = (/** @type {number} */ index) => (index + 0.5) * CELL;
    set(picture, { viewBox: `0 0 ${columns * CELL} ${ROWS * CELL}` });
    fill(
      picture,
      grid(columns),
      shown.map((mark) =>
        drawMark(name, mark, `translate(${centre(mark.column - first)} ${centre(mark.row)})`),
      ),
    );
    element.scrollLeft = scrolls && used > fitting ? element.scrollWidth : 0;
  }

  /** @param {Partial<Roads> | null | undefined} roads */
  function show(roads) {
    marks = roads?.[name] ?? [];
    const latest = marks.slice(-ROWS).map((mark) => t(mark.winner ?? `colour.${mark.colour}`));
    const road = t(`road.${name}`);
    const label = latest.length ? t("road.latest", { road, marks: latest.join(", ") }) : road;
    set(element, { "aria-label": label });
    draw();
  }

  new ResizeObserver(draw).observe(element);
  show(null);
  return { element, show };
}

/** @param {number} columns */
function grid(columns) {
  const down = Array.from({ length: columns }, (_, i) => `M${(i + 1) * CELL} 0v${ROWS * CELL}`);
  const across = Array.from(
    { length: ROWS - 1 },
    (_, i) => `M0 ${(i + 1) * CELL}h${columns * CELL}`,
  );
  return path("road-grid", [...down, ...across].join(""));
}
