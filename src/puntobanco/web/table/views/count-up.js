import { prefersReducedMotion, write } from "../../lib/dom.js";

/** A newer count on an element stops the older one. @type {WeakMap<Element, object>} */
const counts = new WeakMap();

/**
 * Runs an amount up to a new value.
 * @param {Element} element
 * @param {{from: number, to: number, format: (cents: number) => string}} amounts in cents
 * @param {number} milliseconds
 * @param {number} [delay]
 */
export function countUp(element, { from, to, format }, milliseconds, delay = 0) {
  const count = { start: performance.now() + delay };
  counts.set(element, count);
  const step = () => {
    if (counts.get(element) !== count) return;
    const instant = prefersReducedMotion() || to <= from;
    const passed = Math.max(0, performance.now() - count.start);
    const left = instant ? 0 : Math.max(0, 1 - passed / milliseconds);
    write(element, format(Math.round(to - (to - from) * left ** 3)));
    if (left) requestAnimationFrame(step);
  };
  step();
}
