import { set } from "../lib/dom.js";

const IGNORE_MS = 450;

/**
 * Ignores the pointer for a moment after things have moved, since a tap that comes so soon was
 * aimed at what was there before. The element's CSS must act on `data-moving`.
 * @param {HTMLElement} element
 */
export function ignoreTaps(element) {
  set(element, { "data-moving": true });
  setTimeout(() => set(element, { "data-moving": false }), IGNORE_MS);
}
