// Suit signs and rank letters are drawn as paths, so that a card looks the same on every device.

import { svg } from "../lib/dom.js";

/** @param {string} suit */
export const isRed = (suit) => "HD".includes(suit);
/** @param {string} suit */
export const inkOf = (suit) => (isRed(suit) ? "#c21d30" : "#17161f");

/** Each fits a square of 100 around the origin. @type {Record<string, string>} */
const SUITS = {
  S: "M0-50C12-28 43-12 43 12 43 35 14 40 4 21 5 35 9 44 17 50H-17C-9 44-5 35-4 21-14 40-43 35-43 12-43-12-12-28 0-50Z",
  H: "M0 48C-12 25-45 4-45-22-45-52-7-55 0-25 7-55 45-52 45-22 45 4 12 25 0 48Z",
  D: "M0-52Q17-23 39 0 17 23 0 52-17 23-39 0-17-23 0-52Z",
  C: "M-9-6A22.5 22.5 0 1 1 9-6 22.5 22.5 0 1 1 4 19C5 34 9 44 17 50H-17C-9 44-5 34-4 19A22.5 22.5 0 1 1-9-6Z",
};

/** Each fits a box of 20 by 30. @type {Record<string, string>} */
const RANKS = {
  A: "M1.5 29 10 1.5 18.5 29M4.5 21h11M-1 29h6m10 0h6",
  2: "M2.5 8C2.5-1 17.5-1 17.5 8.5 17.5 16 2.5 19 2.5 29H18V26",
  3: "M3 4.5v-3h14L9 12c12-2 12 17 1 17-4 0-6.5-1.5-8-4",
  4: "M14 29V1.5L1 21h19M10 29h8",
  5: "M17 1.5H4.5l-1 12C8 9 18 10 18 20c0 11-13 11-16 5",
  6: "M15 1.7C7 0 2 7 2 19c0 13.5 16 13.5 16 1C18 9 4 9 2 19",
  7: "M2 5.5v-4h16C12 10 8.5 19 8 29",
  8: "M10 1.2c-9 0-9 12.3 0 12.3s9-12.3 0-12.3zm0 12.3c-11 0-11 15.5 0 15.5s11-15.5 0-15.5z",
  9: "M5 28.6C13 30 18 23 18 11 18-2.2 2-2.2 2 10c0 11 14 11 16 1",
  T: "M-1 1.5V29M14.5 1.2C10 1.2 7.5 4 7.5 9v12c0 5 2.5 8 7 8s7-3 7-8V9c0-5-2.5-7.8-7-7.8z",
  J: "M9.5 1.5H19m-4.5 0V21C14.5 32 2 31.5 2 22",
  Q: "M10 1.2C5 1.2 2 4 2 9v12c0 5 3 8 8 8s8-3 8-8V9c0-5-3-7.8-8-7.8zM9 20c5 1 6 10 12 10.5",
  K: "M4 1.5V29M17 1.5 4 18m5-5.5L17.5 29M.5 1.5h7m6 0H20M.5 29h7m6 0H21",
};

/**
 * @param {string} suit
 * @param {number} x of its centre
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`;
  return svg("path", { d: SUITS[suit], transform });
}

/**
 * @param {string} rank
 * @param {string} colour
 * @param {string} transform
 */
export function rankLetter(rank, colour, transform) {
  const pen = { "stroke-width": 4.2, "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svg("path", { d: RANKS[rank], fill: "none", stroke: colour, transform, ...pen });
}
