// The digits of the jackpot meter that change drop into place.

import { el, fill } from "../lib/dom.js";
import { money } from "../lib/money.js";

export function meterView() {
  const element = el("p", { class: "meter" });
  let shown = "";

  /** @param {string} amount */
  function show(amount) {
    const text = money(amount);
    if (text === shown) return;
    const same = shown ? [...text].findIndex((letter, at) => letter !== shown[at]) : text.length;
    fill(element, text.slice(0, same), el("span", {}, text.slice(same)));
    shown = text;
  }

  return { element, show };
}
