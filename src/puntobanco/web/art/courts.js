// Each court card is half a figure, drawn around x = 0 and repeated upside down.

import { svg } from "../lib/dom.js";
import { pip } from "./suits.js";

const INK = "#1c1b29";
const GOLD = "#dcae4a";
const SKIN = "#fbe9d0";
const IVORY = "#fffaf0";
const CRIMSON = "#b81f32";
const NAVY = "#23407c";

/** @typedef {[fill: string, path: string, mirrored?: boolean]} Shape */

const MIRRORED = true;

/** @type {Shape[]} */
const FACE = [
  [SKIN, "M-7 84v16l7 6 7-6V84z"],
  [SKIN, "M-15 56v16c0 11 8 19 15 19s15-8 15-19V56z"],
  ["none", "M3.5 65q4.5-3 9 0M3.5 70q4-3.5 8.5 0", MIRRORED],
  [INK, "M7.8 68.6a1.2 1.2 0 1 0 .1 0z", MIRRORED],
  ["none", "M-.5 69-2.5 78h4"],
];

/** @type {Record<string, (robe: string, trim: string) => Shape[]>} */
const FIGURES = {
  K: (robe, trim) => [
    [IVORY, "M40 110V44l4-10 4 10v66zM44 44v60"],
    [robe, "M0 96h20c18 4 30 10 34 20v24H0z", MIRRORED],
    [trim, "M-15 100h30l-5 40h-20z"],
    [IVORY, "M15 92c9 3 15 6 18 9-9 10-12 24-12 39H10c0-16 1-34 5-48z", MIRRORED],
    [INK, "m23 102 1 4-2 0zm-4 13 1 4-2 0zm-3 13 1 4-2 0z", MIRRORED],
    [GOLD, "M35 140c0-12 3-23 9-33l5 3c-6 9-8 19-8 30z", MIRRORED],
    ["#e4ded2", "M13 55h7c3 10 1 18 5 26 3 9-9 13-12 6z", MIRRORED],
    ...FACE,
    ["#e4ded2", "M-15 74c2 6 6 9 15 9s13-3 15-9c3 16-5 29-15 37-10-8-18-21-15-37z"],
    ["none", "M0 91v14M6 90c0 5-1 8-2 11M-6 90c0 5 1 8 2 11M-3 87h6"],
    [IVORY, "M0 80c5-2 8 3 13 1-2 6-9 5-13 2z", MIRRORED],
    [trim, "M-17 52c-3-22 37-22 34 0z"],
    [GOLD, "m-19 53-6-21 13 10L0 27l12 15 13-10-6 21zM-20 52h40v7h-40z"],
    [robe, "m0 39 3.5 5L0 49l-3.5-5z"],
    [IVORY, "M25 27a2.5 2.5 0 1 0 .1 0zM11 54a1.5 1.5 0 1 0 .1 0z", MIRRORED],
    [GOLD, "M35 101h18v5H35zM42 106h4v14h-4zM0 116l6 8-6 8-6-8z"],
    [SKIN, "M39 109h10v10H39zM39 112.5h6M39 116h6"],
  ],
  Q: (robe, trim) => [
    [trim, "M0 46h15c10 10 9 34 18 56H0z", MIRRORED],
    [robe, "M0 100h20c16 3 29 9 34 20v20H0z", MIRRORED],
    [GOLD, "M24 140c1-14 5-25 11-35l6 3c-6 9-10 20-11 32z", MIRRORED],
    [IVORY, "M41 140c1-8 3-16 7-26l3 3c-3 7-5 15-5 23z", MIRRORED],
    [trim, "M-18 108h36l-8 32h-20z"],
    ["none", "m-12 120 20 10-14 8m18-18-20 10 14 8"],
    [SKIN, "M-21 100-7 96H7l14 4c-4 20-38 20-42 0z"],
    [IVORY, "M21 98c-2 10-10 15-21 15v6c14 0 25-7 28-18z", MIRRORED],
    ...FACE,
    [GOLD, "M0 54h17c5 10 2 20 5 28s-1 16-9 16c4-9-1-13 1-22 1-10-7-12-14-20z", MIRRORED],
    [CRIMSON, "M-4 83q2-2 4-.7 2-1.3 4 .7-4 4-8 0z"],
    [GOLD, "m-16 50-6-15 11 7 1-11 6 7 4-10 4 10 6-7 1 11 11-7-6 15zM-17 49h34v6h-34z"],
    [IVORY, "M22 31a2.2 2.2 0 1 0 .1 0zM10 27a2.2 2.2 0 1 0 .1 0z", MIRRORED],
    [robe, "m0 40 3 4-3 4-3-4zM0 104l3 4-3 4-3-4z"],
    ["#3f7d52", "M42 116V78h2v38zM44 98c0-7 3-10 8-11 0 6-3 10-8 11z"],
    [CRIMSON, "M43 80c-9-2-10-11-9-17l5 4 4-8 4 8 5-4c1 6 0 15-9 17z"],
    [SKIN, "M38 108h10v10H38zM38 111.5h6M38 115h6"],
  ],
  J: (robe, trim) => [
    [GOLD, "M42 116V48h3.5v68z"],
    [IVORY, "m43.7 28 5 14-5 9-5-9zM42 55l-10-4c-3 5-3 11 0 16l10-5z"],
    [robe, "M0 98h20c18 3 30 9 34 19v23H0z", MIRRORED],
    [GOLD, "M27 100l7 2-3 38h-7zM42 106l6 4-3 30h-6z", MIRRORED],
    [trim, "M-17 100h34v40h-34z"],
    ["none", "m-17 114 17 9 17-9m-34 10 17 9 17-9"],
    ["#a8622f", "M12 54h8c2 10 1 17 4 24 3 10-11 13-12 4z", MIRRORED],
    ...FACE,
    [IVORY, "M0 103 8 94l15 5-9 15z", MIRRORED],
    ["none", "M-4 83.5q4 2 8 0"],
    [IVORY, "M4 44C6 28 20 24 32 28c-7 2-10 8-12 12-4 4-10 5-16 4zm4-2 17-12"],
    [robe, "M-19 54c-12-12 2-19 19-18s31 6 19 18z"],
    [GOLD, "M-19 52h38v7h-38z"],
    [trim, "m0 50 4.5 5.5L0 61l-4.5-5.5z"],
    [SKIN, "M38.5 108H49v10H38.5zM38.5 111.5h6M38.5 115h6"],
  ],
};

/**
 * Draws the framed picture of a king, queen or jack, on a card of 200 by 280.
 * @param {string} rank
 * @param {string} suit
 * @param {boolean} red
 */
export function court(rank, suit, red) {
  const shapes = red ? FIGURES[rank](CRIMSON, NAVY) : FIGURES[rank](NAVY, CRIMSON);
  const pen = { stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round" };
  const half = (/** @type {string} */ transform) => {
    const paths = shapes.flatMap(([fill, d, mirrored]) => [
      svg("path", { d, fill }),
      mirrored && svg("path", { d, fill, transform: "scale(-1 1)" }),
    ]);
    return svg("g", { transform }, svg("g", pen, paths), pip(suit, -40, 46, 20));
  };
  const frame = { x: 46, y: 20, width: 108, height: 240, rx: 4 };
  return [
    svg("rect", { ...frame, fill: "#f6ecd4" }),
    half("translate(100 0)"),
    half("translate(100 280) scale(-1)"),
    svg("path", { d: "M46 136h108v8H46zM100 127l13 13-13 13-13-13z", fill: GOLD, ...pen }),
    pip(suit, 100, 140, 13),
    svg("rect", { ...frame, fill: "none", stroke: "#b08a35", "stroke-width": 1.8 }),
  ];
}
