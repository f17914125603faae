import { preference, setPreference } from "../lib/device/preferences.js";
import { el, set, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { drawMark } from "./marks.js";

/** @import { Mark, RoadName } from "./marks.js" */
/** @typedef {Mark & {column: number, row: number}} PlacedMark */

/** @type {RoadName[]} */
export const ROAD_NAMES = ["bead", "big", "big_eye", "small", "cockroach"];

const ROWS = 6;
const CELL = 10;
const DRAG_PIXELS = 5;

/**
 * The road fills its box, and shows the latest columns that fit. Set --road-height in CSS.
 * @param {RoadName} name
 * @param {{scrolls?: boolean}} [options] one that scrolls can be taken back to the first column
 */
export function roadView(name, { scrolls = false } = {}) {
  const grid = svg("path", { class: "road-grid" });
  const marks = svg("g");
  const picture = svg("svg", { "aria-hidden": true }, grid, marks);
  const element = el("div", { class: `road road-${name}`, role: "img" }, picture);
  /** @type {string[]} */
  let drawn = [];
  let used = 0;

  function showLatestColumns() {
    const cell = picture.getBoundingClientRect().height / ROWS;
    if (!cell) return;
    const fitting = element.clientWidth / cell;
    const first = Math.max(0, used - Math.floor(fitting + 0.05));
    const columns = first + fitting;
    set(picture, { viewBox: `0 0 ${columns * CELL} ${ROWS * CELL}` });
    set(grid, { d: gridLines(Math.ceil(columns)) });
    set(element, { "data-earlier": first > 0, tabindex: scrolls && first > 0 ? 0 : null });
    element.scrollLeft = first * cell;
  }

  /** A round changes only the end of a road, so the marks before it are left alone. */
  function draw(/** @type {PlacedMark[]} */ placed) {
    const keys = placed.map((mark) => JSON.stringify(mark));
    const changed = drawn.findIndex((key, index) => key !== keys[index]);
    const kept = changed < 0 ? drawn.length : changed;
    for (const old of [...marks.children].slice(kept)) old.remove();
    for (const mark of placed.slice(kept)) {
      marks.append(drawMark(name, mark, (mark.column + 0.5) * CELL, (mark.row + 0.5) * CELL));
    }
    drawn = keys;
    const latest = placed.slice(-ROWS).map((mark) => t(mark.winner ?? `colour.${mark.colour}`));
    const road = t(`road.${name}`);
    const label = latest.length ? t("road.latest", { road, marks: latest.join(", ") }) : road;
    set(element, { "aria-label": label });
    used = Math.max(0, ...placed.map((mark) => mark.column + 1));
    // Observing afresh puts the measuring off until the browser has laid all the roads out.
    resized.unobserve(element);
    resized.observe(element);
  }

  const resized = new ResizeObserver(showLatestColumns);
  if (scrolls) {
    set(element, { "data-scrolls": true });
    onDragOrTap(element, () => name === "bead" && toggleTotals());
  }
  draw([]);
  return { element, show: (/** @type {Roads | null} */ roads) => draw(marksOf(name, roads)) };
}

/** @param {RoadName} name @param {Roads | null} roads @returns {PlacedMark[]} */
function marksOf(name, roads) {
  if (name !== "big" || !roads) return roads?.[name] ?? [];
  // Each cell of the big road is one win, and takes its pairs and its natural from that win's bead.
  const wins = roads.bead.filter((bead) => bead.winner !== "tie");
  return roads.big.map((cell, index) => ({ ...wins[index], ...cell }));
}

function toggleTotals() {
  setPreference("beadTotals", !preference("beadTotals"));
}

/**
 * A finger scrolls a road by itself. This lets a mouse drag it too.
 * @param {HTMLElement} element
 * @param {() => unknown} onTap
 */
function onDragOrTap(element, onTap) {
  let [from, scrolled, dragged] = [0, 0, false];
  element.addEventListener("pointerdown", ({ clientX }) => {
    [from, scrolled, dragged] = [clientX, element.scrollLeft, false];
  });
  element.addEventListener("pointermove", ({ clientX, buttons, pointerType, pointerId }) => {
    if (pointerType !== "mouse" || !buttons) return;
    dragged ||= Math.abs(clientX - from) > DRAG_PIXELS;
    if (!dragged) return;
    element.setPointerCapture(pointerId);
    element.scrollLeft = scrolled + from - clientX;
  });
  element.addEventListener("click", () => dragged || onTap());
}

/** @param {number} columns */
function gridLines(columns) {
  const down = Array.from({ length: columns }, (_, i) => `M${(i + 1) * CELL} 0v${ROWS * CELL}`);
  const across = Array.from(
    { length: ROWS - 1 },
    (_, i) => `M0 ${(i + 1) * CELL}h${columns * CELL}`,
  );
  return [...down, ...across].join("");
}
