import { chip } from "../../art/chips.js";
import { el, loadStyles, prefersReducedMotion } from "../../lib/dom.js";
import { countUp } from "./count-up.js";

/**
 * @typedef {object} Prize
 * @property {string} title
 * @property {number} cents
 * @property {string} detail
 * @property {boolean} [great] a jackpot's prize, which gets a longer show than a long shot
 */

/** The cards are left in view for this long first. */
const WAITS_MS = 1200;
const GREAT = { staysMs: 8000, countsMs: 2400, drops: 30 };
const LONG_SHOT = { staysMs: 2200, countsMs: 700, drops: 12 };
const RAIN = [1000_00, 500_00, 100_00, 1000_00, 25_00];

/**
 * The celebration removes itself, and sooner if it is tapped.
 * @param {Prize} prize
 */
export async function celebration({ title, cents, detail, great }) {
  await loadStyles("table/views/celebration.css");
  const { staysMs, countsMs, drops } = great ? GREAT : LONG_SHOT;
  const rain = Array.from({ length: prefersReducedMotion() ? 0 : drops }, (_, index) => {
    const fall = { "--across": Math.random(), "--wait": Math.random() };
    return el("i", fall, chip(RAIN[index % RAIN.length]));
  });
  const amount = el("strong");
  const element = el(
    "div",
    { class: "celebration", "aria-hidden": true, "data-great": great, "--waits": `${WAITS_MS}ms` },
    rain,
    el("h2", {}, title),
    amount,
    el("p", {}, detail),
  );
  element.addEventListener("click", () => element.remove());
  countUp(amount, 0, cents, countsMs, WAITS_MS);
  setTimeout(() => element.remove(), WAITS_MS + staysMs);
  return element;
}
