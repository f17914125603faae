// The bar shows how the table's money is split between Player, Tie and Banker.

import { whenChanged } from "../lib/changes.js";
import { el, fill, set } from "../lib/dom.js";
import { fitText } from "../lib/fit.js";
import { MAIN_BETS } from "../lib/hands.js";
import { percent, t } from "../lib/i18n.js";
import { tableAmount, toCents } from "../lib/money.js";
import { playerCount } from "./count.js";

export function splitView() {
  const bars = MAIN_BETS.map((side) => el("i", { class: `side-${side}` }));
  const labels = MAIN_BETS.map((side) => el("li", { class: `side-${side}` }));
  const secret = el("p", { class: "split-secret" }, t("crowd.secret"));
  const element = el(
    "div",
    { class: "split", role: "group", "aria-label": t("crowd.split") },
    el("div", { class: "split-bar" }, bars),
    fitText(el("ul", {}, labels)),
    secret,
  );

  const draw = whenChanged((/** @type {Totals["bets"]} */ bets, /** @type {unknown} */ _unit) => {
    const amounts = MAIN_BETS.map((side) => toCents(bets[side]?.amount ?? "0"));
    const shares = wholePercentages(amounts);
    MAIN_BETS.forEach((side, index) => {
      const count = bets[side]?.players ?? 0;
      set(bars[index], { "--share": amounts[index] && Math.max(1, shares[index]) });
      set(labels[index], { "data-empty": !count });
      fill(
        labels[index],
        el("span", { class: "split-side" }, t(side)),
        el("b", {}, percent(shares[index] / 100)),
        el("bdi", {}, tableAmount(amounts[index], { short: true })),
        playerCount(count),
      );
    });
  });

  /** @param {Totals | null} totals @param {Round | null} round the one on show */
  function show(totals, round) {
    secret.hidden = !round?.tournament || round.phase !== "betting";
    set(element, { "data-secret": !secret.hidden });
    draw(totals && totals.round === round?.id ? totals.bets : {}, round?.tournament);
  }

  return { element, show };
}

/** The running sum is rounded, so that the parts add up to 100. @param {number[]} amounts */
function wholePercentages(amounts) {
  const whole = amounts.reduce((sum, amount) => sum + amount, 0) || 1;
  const upTo = (/** @type {number} */ end) =>
    Math.round((100 * amounts.slice(0, end).reduce((sum, amount) => sum + amount, 0)) / whole);
  return amounts.map((_, index) => upTo(index + 1) - upTo(index));
}
