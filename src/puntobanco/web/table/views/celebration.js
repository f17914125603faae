import { chip } from "../../art/chips.js";
import { el, loadStyles, prefersReducedMotion } from "../../lib/dom.js";
import { tableAmount } from "../../lib/money.js";
import { countUp } from "./count-up.js";

/**
 * @typedef {object} Prize
 * @property {string} title
 * @property {number | string} figure cents, which count up, or else text
 * @property {string} detail
 * @property {boolean} [great] a jackpot's prize, which gets a longer show than a long shot
 * @property {boolean} [quiet] news that is no win, which gets no chips and no rays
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
export async function celebration({ title, figure, detail, great, quiet }) {
  await loadStyles("table/views/celebration.css");
  const { staysMs, countsMs, drops } = great ? GREAT : LONG_SHOT;
  const rain = Array.from({ length: quiet || prefersReducedMotion() ? 0 : drops }, (_, index) => {
    const fall = { "--across": Math.random(), "--wait": Math.random() };
    return el("i", fall, chip(RAIN[index % RAIN.length]));
  });
  const amount = el("strong");
  const look = { "data-great": great, "data-quiet": quiet, "--waits": `${WAITS_MS}ms` };
  const element = el(
    "div",
    { class: "celebration", "aria-hidden": true, ...look },
    rain,
    el("h2", {}, title),
    amount,
    el("p", {}, detail),
  );
  element.addEventListener("click", () => element.remove());
  if (typeof figure === "string") amount.append(figure);
  else countUp(amount, { from: 0, to: figure, format: tableAmount }, countsMs, WAITS_MS);
  setTimeout(() => element.remove(), WAITS_MS + staysMs);
  return element;
}
