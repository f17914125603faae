import { whenChanged } from "../lib/changes.js";
import { el, set, svg, write } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";

const URGENT_SECONDS = 5;
const TICK_MS = 100;

/**
 * @param {() => number} now the server's time in milliseconds
 * @param {(secondsLeft: number) => void} [onSecond] called as each second passes, down to 0
 */
export function timerRing(now, onSecond = () => {}) {
  const arc = svg("circle", { class: "timer-arc", r: 45, pathLength: 1 });
  const figure = el("span");
  const element = el(
    "div",
    { class: "timer", role: "timer", hidden: true },
    svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, svg("circle", { r: 45 }), arc),
    figure,
  );
  let ticker = 0;
  let shown = -1;

  /**
   * @param {string | null | undefined} closesAt none hides the ring and stops it
   * @param {number} [wholeSeconds] the time that a full ring stands for
   */
  function show(closesAt, wholeSeconds = 15) {
    clearInterval(ticker);
    element.hidden = !closesAt;
    if (!closesAt) return;
    const tick = () => {
      const left = Math.max(0, (Date.parse(closesAt) - now()) / 1000);
      arc.style.strokeDashoffset = String(1 - Math.min(1, left / wholeSeconds));
      const count = Math.ceil(left);
      if (count === shown) return;
      shown = count;
      write(figure, number(count));
      set(element, {
        "data-urgent": count <= URGENT_SECONDS,
        "aria-label": t("seconds_left", { count }),
      });
      onSecond(count);
    };
    ticker = setInterval(tick, TICK_MS);
    tick();
  }

  return { element, show: whenChanged(show) };
}
