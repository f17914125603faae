// These cards are too small for pips, so each shows a rank over a suit.

import { el, svg } from "../lib/dom.js";
import { SIDES } from "../lib/hands.js";
import { number, t } from "../lib/i18n.js";
import { cardName } from "../lib/names.js";
import { inkOf, pip, rankLetter } from "./suits.js";

/** @param {string} card such as "TD" */
export function smallCard(card) {
  const [rank, suit] = card;
  const ink = inkOf(suit);
  return svg(
    "svg",
    { class: "small-card", viewBox: "0 0 60 84", role: "img", "aria-label": cardName(card) },
    svg("rect", { width: 60, height: 84, rx: 6, fill: "#fffdf7" }),
    rankLetter(rank, ink, "translate(18 9) scale(1.2 1.1)"),
    svg("g", { fill: ink }, pip(suit, 30, 64, 27)),
  );
}

/** @param {Pick<Round, "player" | "banker" | "winner">} round */
export function smallHands(round) {
  const hands = SIDES.map((side) => {
    const { cards, total } = round[side];
    const lost = round.winner !== null && round.winner !== side && round.winner !== "tie";
    return el(
      "div",
      { class: `small-hand side-${side}`, role: "group", "aria-label": t(side), "data-lost": lost },
      el("b", {}, el("small", { "aria-hidden": true }, t(`initial.${side}`)), number(total)),
      cards.map(smallCard),
    );
  });
  return el("div", { class: "small-hands" }, hands);
}
