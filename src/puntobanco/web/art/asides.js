// Asides are cards out of play: the burn card, the cut card, and cards that a dealer exposed or
// took back. The view needs the words of the area `table`.

import { whenChanged } from "../lib/changes.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardFace } from "./cards.js";

/** @typedef {{words: string, cards: string[]}} Aside */

/** @param {Round | null} round @param {ShoeSummary | null} shoe @returns {Aside[]} */
function asidesOf(round, shoe) {
  const asides = [];
  const fromThisShoe = round !== null && round.shoe === shoe?.id;
  if (shoe?.burn_card && (fromThisShoe ? round.number === 1 : shoe.played === 0)) {
    const words = t("table.aside.burn", { count: shoe.discarded });
    asides.push({ words, cards: [shoe.burn_card] });
  }
  if (round?.cut_card || (fromThisShoe && shoe?.last_round)) {
    asides.push({ words: t("table.aside.cut"), cards: [] });
  }
  // Until a shoe has a round, the shoe itself lists its exposed cards.
  const exposed = [...(round?.exposed ?? []), ...(fromThisShoe ? [] : (shoe?.exposed ?? []))];
  if (exposed.length) asides.push({ words: t("table.aside.exposed"), cards: exposed });
  if (round?.taken_back.length) {
    asides.push({ words: t("table.aside.corrected"), cards: round.taken_back });
  }
  return asides;
}

export function asidesView() {
  const element = el("ul", { class: "asides" });
  const draw = whenChanged((/** @type {Aside[]} */ asides) => {
    const items = asides.map(({ words, cards }) =>
      el("li", {}, cards.length ? cards.map(cardFace) : el("i", { class: "cut-card" }), words),
    );
    fill(element, items);
  });
  /** @param {Round | null} round @param {ShoeSummary | null} shoe */
  const show = (round, shoe) => draw(asidesOf(round, shoe));
  return { element, show };
}
