// The dealer's side of the table: the shoe, the hands, and any card that is out of play.

import { cardFace } from "../../art/cards.js";
import { handsView } from "../../art/hands.js";
import { el, fill, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { whenChanged } from "./changes.js";
import { celebration } from "./jackpot.js";
import { squeezeView } from "./squeeze.js";

/** @typedef {{words: string, cards: string[]}} Aside */

/** @param {import("../state/seat.js").Seat} seat */
export function stageView(seat) {
  const shoe = el("div", { class: "shoe", "aria-hidden": true }, el("i"));
  const hands = handsView({ shoe });
  const squeeze = squeezeView(seat, hands.element);
  const videoSlot = el("div", { class: "stage-video" });
  const asides = el("ul", { class: "asides" });
  const riffle = el("div", { class: "riffle" }, [0, 1, 2, 3, 4, 5, 6, 7].map((index) => el("i", { "--index": index })));
  const element = el(
    "div",
    { class: "stage" },
    videoSlot,
    el("div", { class: "stage-hands" }, crest(), shoe, hands.element, riffle),
    el("div", { class: "stage-foot" }, asides, squeeze.element),
  );

  const showAsides = whenChanged((/** @type {Aside[]} */ items) => {
    const drawn = items.map(({ words, cards }) =>
      el("li", {}, cards.length ? cards.map(cardFace) : el("i", { class: "cut-card" }), words),
    );
    fill(asides, drawn);
  });

  function show() {
    const { table, round } = seat.shown;
    hands.show(round, seat.felt.reveal?.faceDown);
    squeeze.show();
    set(element, { "data-shuffling": table.shuffling && !round });
    showAsides(asidesOf(seat));
  }

  /** @param {{cents: number, line: string}} prize */
  const celebrate = (prize) => element.append(celebration(prize));
  return { element, videoSlot, show, celebrate };
}

/** @param {import("../state/seat.js").Seat} seat @returns {Aside[]} */
function asidesOf(seat) {
  const { round } = seat.shown;
  // A solo shoe is burned at its first Deal, while the rest of the table is still held back.
  const { shoe } = seat.facts.table;
  const asides = [];
  const firstRound = round && round.shoe === shoe?.id ? round.number === 1 : shoe?.played === 0;
  if (shoe?.burn_card && firstRound) {
    asides.push({ words: t("table.aside.burn", { count: shoe.discarded }), cards: [shoe.burn_card] });
  }
  if (round?.cut_card || (round && round.shoe === shoe?.id && shoe.last_round)) {
    asides.push({ words: t("table.aside.cut"), cards: [] });
  }
  if (round?.exposed.length) asides.push({ words: t("table.aside.exposed"), cards: round.exposed });
  if (round?.taken_back.length) asides.push({ words: t("table.aside.corrected"), cards: round.taken_back });
  return asides;
}

/** The game's name, printed on the cloth between two rules. */
function crest() {
  const star = svg("svg", { viewBox: "-10 -10 20 20" }, svg("path", { d: "M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10" }));
  return el("div", { class: "crest", "aria-hidden": true }, star, el("span", { "data-name": t("baccarat") }));
}
