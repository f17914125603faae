// The stage is the dealer's side of the table: the shoe, the hands, and any card out of play.

import { asidesView } from "../../art/asides.js";
import { handsView } from "../../art/hands.js";
import { shareSize } from "../../lib/device/sizes.js";
import { el, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { squeezeView } from "./squeeze.js";

/** @param {import("../state/model.js").TableModel} model */
export function stageView(model) {
  const shoe = el("div", { class: "shoe", "aria-hidden": true }, el("i"));
  const hands = handsView({ shoe });
  const squeeze = squeezeView(model, hands.element);
  const videoSlot = el("div", { class: "stage-video" });
  const asides = asidesView();
  const riffle = el(
    "div",
    { class: "riffle" },
    [0, 1, 2, 3, 4, 5, 6, 7].map((index) => el("i", { "--index": index })),
  );
  const cards = el("div", { class: "stage-hands" }, crest(model.shown.room), shoe, hands.element, riffle);
  const element = el(
    "div",
    { class: "stage" },
    videoSlot,
    cards,
    el("div", { class: "stage-foot" }, asides.element, squeeze.element),
  );
  shareSize(element);
  shareSize(cards, (width, height) => ({
    "data-roomy": width >= 45 && height >= 17,
    // The third card goes below the other two only where that makes the cards larger.
    "data-narrow": width <= 45 && width * 0.123 < (height - 2) * 0.36,
  }));

  function show() {
    const { table, round } = model.shown;
    hands.show(round, model.felt.reveal?.faceDown);
    squeeze.show();
    // A jackpot's celebration may last into the next round's betting, and a long shot's may not.
    const over = round?.phase === "betting" ? ".celebration:not([data-great])" : ".celebration";
    if (round && round.phase !== "settled") element.querySelector(over)?.remove();
    set(element, { "data-shuffling": table.shuffling && !round });
    // A solo shoe is burned at its first Deal, while the rest of the table is still held back.
    asides.show(round, model.state.table.shoe);
  }

  /** @param {import("./celebration.js").Prize} prize */
  async function celebrate(prize) {
    // Play goes on without it, if it cannot be fetched.
    const module = await import("./celebration.js").catch(() => null);
    const shown = await module?.celebration(prize);
    if (shown) element.append(shown);
  }

  const hasAsides = () => asides.element.hasChildNodes();
  return { element, videoSlot, show, celebrate, hasAsides };
}

/** @param {Room} room */
function crest({ name, logo }) {
  const star = svg(
    "svg",
    { viewBox: "-10 -10 20 20" },
    svg("path", { d: "M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10" }),
  );
  return el(
    "div",
    { class: "crest", "aria-hidden": true, "data-own": Boolean(name || logo) },
    logo ? el("img", { src: logo, alt: "" }) : star,
    el("span", { "data-name": name ?? t("baccarat"), dir: "auto" }),
  );
}
