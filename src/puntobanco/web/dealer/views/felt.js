// The hands are drawn as the server has them, so that the dealer can check the real ones.

import { asidesView } from "../../art/asides.js";
import { handsView } from "../../art/hands.js";
import { splitView } from "../../crowd/split.js";
import { winnersView } from "../../crowd/winners.js";
import { shareSize } from "../../lib/device/sizes.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {import("../state/model.js").ConsoleModel} model */
export function feltView(model) {
  const hands = handsView();
  const asides = asidesView();
  const announcement = el("p", { class: "announcement", role: "status" });
  const split = splitView();
  const winners = winnersView("line");
  const cards = el("div", { class: "felt-hands" }, hands.element);
  shareSize(cards);
  const element = el(
    "div",
    { class: "felt" },
    announcement,
    cards,
    asides.element,
    el("div", { class: "felt-crowd" }, winners.element, split.element),
  );

  function show() {
    const { onFelt: round, roundsLeft: count } = model;
    hands.show(round);
    asides.show(round, model.shoeStep ? null : model.table.shoe);
    const next = round?.next && `${round.next}-${round[round.next].cards.length}`;
    for (const slot of hands.element.querySelectorAll("div")) {
      if (slot.dataset.place) set(slot, { "data-next": slot.dataset.place === next });
    }
    const words = count ? t("dealer.announce.later", { count }) : t("dealer.announce.last");
    write(announcement, count === null ? "" : words);
    split.show(model.state.totals, round);
    winners.show(model.state.winners);
  }

  return { element, show };
}
