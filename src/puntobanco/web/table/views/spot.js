import { chipStack } from "../../art/chips.js";
import { icon } from "../../art/icons.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { tableAmount } from "../../lib/money.js";
import { describeSpot } from "../spot-state.js";

/** @import { SpotState } from "../spot-state.js" */

/**
 * @param {string} name
 * @param {import("../../lib/dom.js").Attributes} attributes
 * @param {string} [printed] what is printed on the felt, if not the whole name
 */
export function spotView(name, attributes, printed) {
  const words = printed ?? name;
  const title = el("span", { class: "spot-name", "aria-hidden": Boolean(printed) }, words);
  const pays = el("span", { class: "spot-pays" });
  const exception = el("span", { class: "spot-exception" });
  const gain = el("bdi", { "aria-hidden": true });
  const chips = el("span", { class: "spot-chips" });
  const flag = el("span", { class: "spot-flag" });
  const spoken = el("span", { class: "visually-hidden" });
  const element = el(
    "button",
    attributes,
    printed && el("span", { class: "visually-hidden" }, name),
    fitText(el("span", { class: "spot-words" }, title, pays, exception)),
    fitText(el("span", { class: "spot-payout" }, gain)),
    chips,
    flag,
    spoken,
  );

  const showChips = whenChanged(
    /** @param {number} stake @param {number} winnings @param {number} unsaved */
    (stake, winnings, unsaved) => {
      const faint = unsaved > 0 && chipStack(unsaved);
      if (faint) faint.classList.add("unsaved");
      fill(chips, stake > 0 && chipStack(stake), winnings > 0 && chipStack(winnings), faint);
    },
  );

  const show = whenChanged((/** @type {SpotState} */ spot) => {
    const { stake, returned, winnings, closed } = spot;
    const { added, removed } = spot.unsaved;
    const unsaved = added + removed > 0;
    const lacking = spot.lacks
      ? t("table.lacks", { amount: tableAmount(spot.lacks, { short: true }) })
      : "";
    fill(pays, closed ? [icon("lock"), t("table.closed")] : spot.pays);
    fill(exception, spot.exception);
    fill(gain, winnings > 0 && tableAmount(winnings, { short: true, signed: true }));
    fill(flag, unsaved ? [icon("warning"), t("table.unsaved")] : lacking);
    fill(spoken, describeSpot(spot));
    // A spot that has winnings shows beside them only the stakes that came back.
    showChips(returned ? returned - winnings : stake, winnings, added);
    set(element, {
      title: closed || null,
      "data-stake": stake + added || null,
      "data-unsaved": unsaved,
      "data-unconfirmed": spot.unconfirmed,
      "data-won": spot.won,
      "data-exception": Boolean(spot.exception),
      "data-paid": Boolean(returned),
      "data-gain": winnings > 0,
      "data-lost": stake > 0 && returned === 0,
      "data-closed": Boolean(closed),
    });
    // Measuring waits until all the spots are drawn, so that the page is laid out only once.
    if (returned) setTimeout(aimAtBalance, 0, element, chips);
  });

  return { element, show };
}

/**
 * Tells CSS how far a spot's chips have to travel.
 * @param {HTMLElement} spot
 * @param {HTMLElement} chips
 */
function aimAtBalance(spot, chips) {
  const to = document.querySelector(".balance")?.getBoundingClientRect();
  if (!to) return;
  const from = spot.getBoundingClientRect();
  const x = to.x + to.width / 2 - (from.x + chips.offsetLeft + chips.offsetWidth / 2);
  const y = to.y + to.height / 2 - (from.y + chips.offsetTop + chips.offsetHeight / 2);
  set(chips, { "--to-x": `${x}px`, "--to-y": `${y}px` });
}
