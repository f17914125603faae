// This module gives CSS the sizes that Safari 15.4 and Chromium 100 have no units for.

import { set } from "../dom.js";

/**
 * Keeps `--box-width` and `--box-height` at the size of an element's content box, in place of
 * container queries. The element's size must not depend on its contents.
 * @param {HTMLElement} element
 * @param {(width: number, height: number) => Record<string, boolean>} [layoutFor] gets the size
 *   in rem, and gives the attributes that choose a layout
 */
export function shareSize(element, layoutFor = () => ({})) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    set(element, {
      "--box-width": `${width}px`,
      "--box-height": `${height}px`,
      ...layoutFor(width / rem, height / rem),
    });
  });
  observer.observe(element);
}

// On a phone, 100vh reaches under the address bar, so a page of that height would scroll.
if (!CSS.supports("height", "1dvh")) {
  const shareHeight = () => set(document.documentElement, { "--dvh": `${innerHeight / 100}px` });
  addEventListener("resize", shareHeight);
  shareHeight();
}
