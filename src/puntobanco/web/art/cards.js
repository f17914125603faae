// A card's face is drawn in a box of 200 by 280. Its back is card-back.svg.

import { svg } from "../lib/dom.js";
import { cardName } from "../lib/names.js";
import { court } from "./courts.js";
import { inkOf, isRed, pip, rankLetter } from "./suits.js";

/**
 * Each rank lists the heights of its pips in the two side columns, and in the middle one.
 * @type {Record<string, [sides: number[], middle: number[]]>}
 */
const LAYOUTS = {
  2: [[], [56, 224]],
  3: [[], [56, 140, 224]],
  4: [[56, 224], []],
  5: [[56, 224], [140]],
  6: [[56, 140, 224], []],
  7: [[56, 140, 224], [98]],
  8: [
    [56, 140, 224],
    [98, 182],
  ],
  9: [[52, 111, 169, 228], [140]],
  T: [
    [52, 111, 169, 228],
    [81, 199],
  ],
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const [sides, middle] = LAYOUTS[rank];
  const size = sides.length > 3 ? 39 : 43;
  const at = (/** @type {number} */ x, /** @type {number} */ y) => pip(suit, x, y, size, y > 140);
  return [...sides.flatMap((y) => [at(68, y), at(132, y)]), ...middle.map((y) => at(100, y))];
}

/** @param {string} suit */
function ace(suit) {
  const line = { fill: "none", stroke: "#b08a35" };
  return [
    svg("path", { d: "M100 52l66 88-66 88-66-88z", "stroke-width": 1.6, ...line }),
    svg("path", { d: "M100 62l58 78-58 78-58-78z", "stroke-width": 0.8, ...line }),
    pip(suit, 100, suit === "H" ? 144 : 138, 74),
  ];
}

/**
 * The face has a name for screen readers. Give it a width in CSS.
 * @param {string} card such as "TD"
 */
export function cardFace(card) {
  const [rank, suit] = card;
  const colour = inkOf(suit);
  const index = (/** @type {string | null} */ transform) =>
    svg(
      "g",
      { class: "card-index", transform },
      rankLetter(rank, colour, "translate(12 15) scale(1.25 1.35)"),
      pip(suit, 24.5, 78, 28),
    );
  const picture = () => (rank === "A" ? ace(suit) : court(rank, suit, isRed(suit)));
  return svg(
    "svg",
    { class: "card-face", viewBox: "0 0 200 280", role: "img", "aria-label": cardName(card) },
    svg("rect", { width: 200, height: 280, rx: 13, fill: "#fffdf7" }),
    svg(
      "g",
      { fill: colour },
      rank in LAYOUTS ? pips(rank, suit) : picture(),
      index(null),
      index("rotate(180 100 140)"),
    ),
  );
}
