// The dock holds the rack of chips and the buttons.

import { icon } from "../../art/icons.js";
import { el, set, write } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { tableAmount, toCents } from "../../lib/money.js";
import { sum } from "../../state/stakes.js";
import { rebet, tryMove, whyNotRebet, whyNotTakeBack } from "../moves.js";
import { rackView } from "./rack.js";

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("./notice.js").Notice} notice
 */
export function dockView(model, notice) {
  const { slip, state } = model;
  const solo = state.table.mode === "solo";

  /**
   * A button that cannot be used stays in the tab order, so that the focus is never lost.
   * @param {import("../../art/icons.js").IconName} name
   * @param {string} label
   * @param {() => string} whyNot empty if it can be used
   * @param {() => void} act
   */
  function action(name, label, whyNot, act) {
    const onclick = () => {
      if (!tryMove(model, notice, whyNot, act)) return;
      notice.say(`${t("table.total_bet")}: ${tableAmount(sum(slip.stakes))}`);
    };
    const element = el("button", { class: "action", onclick }, icon(name), el("span", {}, label));
    const show = () => set(element, { "aria-disabled": Boolean(model.blockedReason || whyNot()) });
    return { element, show };
  }

  const whyNotUndo = () => (slip.canUndo ? "" : t("table.no_undo"));
  const whyNotClear = () => whyNotTakeBack(model, Object.keys(state.table.terms.pays));
  const whyNotDouble = () => (sum(slip.stakes) ? "" : t("refusal.empty_slip"));
  const rebetLabel = solo ? t("table.last_bet") : t("table.rebet");
  const actions = [
    action("undo", t("table.undo"), whyNotUndo, () => slip.undo()),
    action("clear", t("table.clear"), whyNotClear, () => slip.clear()),
    action("rebet", rebetLabel, () => whyNotRebet(model), () => rebet(model, notice)),
    action("double", t("table.double"), whyNotDouble, () => slip.double()),
  ];

  function whyNotFinish() {
    if (solo || slip.hasUnconfirmed) return "";
    return sum(slip.stakes) ? t("table.hint.confirmed") : t("refusal.empty_slip");
  }

  const resultOnFelt = () => solo && model.felt.resultShown;
  const primary = el("button", {
    class: "button primary",
    onclick() {
      if (resultOnFelt()) model.newGame();
      else tryMove(model, notice, whyNotFinish, () => slip.finish(solo ? "deal" : "confirm"));
    },
  });

  const rack = rackView((cents) => model.pick(cents));
  const elements = actions.map(({ element }) => element);
  const buttons = fitText(el("div", { class: "actions" }, elements, primary));
  const element = el("div", { class: "dock" }, rack.element, buttons);

  function show() {
    rack.show(state.table.terms.chips.map(toCents), model.chip);
    for (const each of actions) each.show();
    const soloLabel = resultOnFelt() ? t("table.new_game") : t("table.deal");
    write(primary, solo ? soloLabel : t("table.confirm"));
    set(primary, {
      hidden: !solo && model.autoConfirms,
      "aria-disabled": !resultOnFelt() && Boolean(model.blockedReason || whyNotFinish()),
    });
  }

  return { element, show };
}
