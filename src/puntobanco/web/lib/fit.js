// Translations, names and amounts vary too much in length for one size of type to suit them all.

import { set } from "./dom.js";

const SCALES = [1, 0.92, 0.84, 0.76, 0.68];

/** All the boxes take each step together, so that the page is laid out only once a step. */
function refit(/** @type {Iterable<HTMLElement>} */ boxes) {
  let tight = [...boxes];
  for (const scale of SCALES) {
    for (const box of tight) set(box, { "--fit": scale });
    tight = tight.filter(overflows);
  }
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;
}

/** @param {{target: Node}[]} changes */
function refitChanged(changes) {
  const boxes = changes.map(({ target }) => /** @type {Element} */ (target).closest("[data-fit]"));
  refit(new Set(boxes.filter((box) => box instanceof HTMLElement)));
}

const resized = new ResizeObserver(refitChanged);
const rewritten = new MutationObserver(refitChanged);

/**
 * Keeps --fit on a box low enough for its text to fit. CSS multiplies the font's size by it. The
 * box's own size must not depend on its text.
 * @template {HTMLElement} Box
 * @param {Box} box
 */
export function fitText(box) {
  set(box, { "data-fit": true });
  resized.observe(box);
  rewritten.observe(box, { childList: true, subtree: true });
  return box;
}
