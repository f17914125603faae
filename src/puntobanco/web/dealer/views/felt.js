// The hands are drawn as the server has them, so that the dealer can check the real ones.

import { asidesView } from "../../art/asides.js";
import { handsView } from "../../art/hands.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { money } from "../../lib/money.js";
import { shareSize } from "../../lib/sizes.js";

const MAIN_BETS = /** @type {const} */ (["player", "tie", "banker"]);

/** @param {import("../state/model.js").ConsoleModel} model */
export function feltView(model) {
  const hands = handsView();
  const asides = asidesView();
  const announcement = el("p", { class: "announcement", role: "status" });
  const stakes = MAIN_BETS.map(() => el("b"));
  const totals = MAIN_BETS.map((bet, index) =>
    el("li", { class: `side-${bet}` }, t(bet), stakes[index]),
  );
  const cards = el("div", { class: "felt-hands" }, hands.element);
  shareSize(cards);
  const element = el(
    "div",
    { class: "felt" },
    announcement,
    cards,
    asides.element,
    el("ul", { class: "felt-totals", "aria-label": t("table.spots") }, totals),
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
    const bets = round && model.state.totals?.round === round.id ? model.state.totals.bets : {};
    MAIN_BETS.forEach((bet, index) =>
      write(stakes[index], money(bets[bet]?.amount ?? 0, { short: true })),
    );
  }

  return { element, show };
}
