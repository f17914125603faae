import { chip } from "../../art/chips.js";
import { el, prefersReducedMotion, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { money } from "../../lib/money.js";
import { lineName } from "../../lib/names.js";

const STAYS_MS = 8000;
const COUNTS_MS = 2400;
const RAIN = [1000_00, 500_00, 100_00, 1000_00, 25_00];
const DROPS = 30;

/**
 * The celebration removes itself, and sooner if it is tapped.
 * @param {{cents: number, line: string}} prize
 */
export function celebration({ cents, line }) {
  const rain = Array.from({ length: prefersReducedMotion() ? 0 : DROPS }, (_, index) => {
    const fall = { "--across": Math.random(), "--wait": Math.random() };
    return el("i", fall, chip(RAIN[index % RAIN.length]));
  });
  const amount = el("strong");
  const element = el(
    "div",
    { class: "celebration", "aria-hidden": true },
    rain,
    el("h2", {}, t("bet.jackpot")),
    amount,
    el("p", {}, lineName(line)),
  );
  element.addEventListener("click", () => element.remove());
  countUp(amount, 0, cents, COUNTS_MS);
  setTimeout(() => element.remove(), STAYS_MS);
  return element;
}

/** A newer count on an element stops the older one. @type {WeakMap<Element, object>} */
const counts = new WeakMap();

/**
 * Runs an amount up to a new value.
 * @param {Element} element
 * @param {number} from cents
 * @param {number} to
 * @param {number} milliseconds
 */
export function countUp(element, from, to, milliseconds) {
  const count = { start: performance.now() };
  counts.set(element, count);
  const step = () => {
    if (counts.get(element) !== count) return;
    const instant = prefersReducedMotion() || to <= from;
    const left = instant ? 0 : Math.max(0, 1 - (performance.now() - count.start) / milliseconds);
    write(element, money(Math.round(to - (to - from) * left ** 3)));
    if (left) requestAnimationFrame(step);
  };
  step();
}
