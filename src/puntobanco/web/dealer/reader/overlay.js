// The two areas and the cards that are read, drawn over the monitor. A drag marks an area.

import { whenChanged } from "../../lib/changes.js";
import { fill, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SUIT_SIGNS } from "../input/codes.js";
import { between } from "./areas.js";

/** @import { Area, Areas } from "./areas.js" */
/** @import { Point } from "./tracks.js" */

/** The drawing is this wide, whatever the picture's size. */
const WIDTH = 320;
const SIGNS = Object.fromEntries(Object.entries(SUIT_SIGNS).map(([sign, suit]) => [suit, sign]));

/** @param {(area: Area, finished: boolean) => void} onDrag */
export function overlayView(onDrag) {
  const element = svg("svg", { class: "reader-overlay", "aria-hidden": true });
  let height = 0;
  /** @type {Point | null} */
  let from = null;

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      element.getScreenCTM()?.inverse(),
    );
    return { x: x / WIDTH, y: y / height };
  }

  set(element, {
    onpointerdown(event) {
      element.setPointerCapture(event.pointerId);
      from = pointOf(event);
    },
    onpointermove: (event) => from && onDrag(between(from, pointOf(event)), false),
    onpointerup(event) {
      if (from) onDrag(between(from, pointOf(event)), true);
      from = null;
    },
    onpointercancel: () => (from = null),
  });

  /** @param {string} side @param {Area} area */
  function box(side, { left, top, right, bottom }) {
    const [x, y] = [left * WIDTH, top * height];
    const size = { width: (right - left) * WIDTH, height: (bottom - top) * height };
    const label = { x: x + size.width / 2, y: y + size.height - 5 };
    return svg(
      "g",
      { class: `side-${side}` },
      svg("rect", { x, y, ...size, rx: 4 }),
      svg("text", label, t(side)),
    );
  }

  /** @param {Point & {card: string, sure: boolean}} seen */
  function tag({ x, y, card: [rank, suit], sure }) {
    const words = sure ? `${rank.replace("T", "10")}${SIGNS[suit]}\ufe0e` : "?";
    const place = { transform: `translate(${x * WIDTH} ${y * height})` };
    return svg(
      "g",
      { class: "reader-tag", "data-sure": sure, ...place },
      svg("rect", { x: -13, y: -7, width: 26, height: 14, rx: 7 }),
      svg("text", { y: 3.5, direction: "ltr" }, words),
    );
  }

  /**
   * Places are in parts of the picture's width and height.
   * @param {number} shape the picture's height over its width
   * @param {Partial<Areas>} areas
   * @param {Parameters<typeof tag>[0][]} cards
   */
  function draw(shape, areas, cards) {
    height = WIDTH * shape;
    set(element, { viewBox: `0 0 ${WIDTH} ${height}` });
    fill(
      element,
      Object.entries(areas).map(([side, area]) => box(side, area)),
      cards.map(tag),
    );
  }

  return { element, show: whenChanged(draw) };
}
