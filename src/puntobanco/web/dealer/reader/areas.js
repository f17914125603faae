// An area is a box on the picture, in parts of its width and height.

import { SIDES } from "../../lib/hands.js";

/** @import { Point } from "./tracks.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */
/** @typedef {Record<Side, Area>} Areas */

/** A smaller box is a tap that slipped, and could hold no hand. */
const SMALLEST = 0.08;

/** @type {Record<"left" | "right", Area>} */
export const HALVES = {
  left: { left: 0, top: 0, right: 0.5, bottom: 1 },
  right: { left: 0.5, top: 0, right: 1, bottom: 1 },
};

/** @param {Point} from @param {Point} to @returns {Area} */
export function between(from, to) {
  const ordered = (/** @type {number[]} */ ...ends) =>
    ends.map((end) => Math.min(Math.max(end, 0), 1)).sort((a, b) => a - b);
  const [left, right] = ordered(from.x, to.x);
  const [top, bottom] = ordered(from.y, to.y);
  return { left, top, right, bottom };
}

/** Says what is wrong with an area, or returns "". @param {Area} area @param {Area | null} other */
export function faultOf({ left, top, right, bottom }, other) {
  if (Math.min(right - left, bottom - top) < SMALLEST) return "small";
  if (!other) return "";
  const across = Math.min(right, other.right) - Math.max(left, other.left);
  const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
  return Math.min(across, down) > SMALLEST / 2 ? "overlap" : "";
}

/** A point where the two areas overlap is in neither. @param {Areas} areas @param {Point} point */
export function sideAt(areas, { x, y }) {
  const sides = SIDES.filter((side) => {
    const { left, top, right, bottom } = areas[side];
    return left <= x && x < right && top <= y && y < bottom;
  });
  return sides.length === 1 ? sides[0] : null;
}
