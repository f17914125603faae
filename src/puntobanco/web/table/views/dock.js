// The rail: the rack of chips, and the buttons.

import { chip } from "../../art/chips.js";
import { icon } from "../../art/icons.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { money, toCents } from "../../lib/money.js";
import { betName } from "../../lib/names.js";
import { play } from "../sound.js";
import { sum } from "../state/stakes.js";

/**
 * @param {import("../state/seat.js").Seat} seat
 * @param {import("./notice.js").Notice} notice
 */
export function dockView(seat, notice) {
  const { slip, facts } = seat;
  const solo = facts.table.mode === "solo";

  /**
   * A button that cannot be used stays in the tab order, so that the focus is never lost.
   * @param {import("../../art/icons.js").IconName} name
   * @param {string} label
   * @param {() => unknown} possible
   * @param {() => void} act
   */
  function action(name, label, possible, act) {
    const usable = () => !seat.obstacle && Boolean(possible());
    const onclick = () => {
      if (!usable()) return;
      act();
      play("chip");
      notice.say(`${t("table.total_bet")}: ${money(sum(slip.stakes))}`);
    };
    const element = el("button", { class: "action", onclick }, icon(name), el("span", {}, label));
    return { element, show: () => set(element, { "aria-disabled": !usable() }) };
  }

  function rebet() {
    const leftOut = slip.rebet();
    if (leftOut.length) notice.show(t("table.left_out", { bets: list(leftOut.map(betName)) }));
  }

  const actions = [
    action(
      "undo",
      t("table.undo"),
      () => slip.canUndo,
      () => slip.undo(),
    ),
    action(
      "clear",
      t("table.clear"),
      () => slip.hasUnconfirmed,
      () => slip.clear(),
    ),
    action("rebet", solo ? t("table.last_bet") : t("table.rebet"), () => sum(facts.lastBet), rebet),
    action(
      "double",
      t("table.double"),
      () => sum(slip.stakes),
      () => slip.double(),
    ),
  ];

  const resultOnFelt = () => solo && seat.felt.told;
  const canFinish = () => !seat.obstacle && (solo || slip.hasUnconfirmed);
  const primary = el("button", {
    class: "button primary",
    onclick() {
      if (resultOnFelt()) seat.newGame();
      else if (canFinish()) slip.finish(solo ? "deal" : "confirm");
    },
  });

  const rack = el("div", { class: "rack", role: "radiogroup", "aria-label": t("table.chips") });
  const showRack = whenChanged((/** @type {number[]} */ values) => {
    const chips = values.map((cents) => {
      const choice = { type: "radio", name: "chip", value: cents, checked: cents === seat.chip };
      const label = money(cents, { short: true });
      const input = el("input", {
        ...choice,
        "aria-label": label,
        onchange: () => seat.pick(cents),
      });
      return el("label", {}, input, chip(cents));
    });
    fill(rack, chips);
  });

  const buttons = el(
    "div",
    { class: "actions" },
    actions.map(({ element }) => element),
    primary,
  );
  const element = el("div", { class: "dock" }, rack, buttons);

  function show() {
    showRack(facts.table.terms.chips.map(toCents));
    for (const each of actions) each.show();
    const soloLabel = resultOnFelt() ? t("table.new_game") : t("table.deal");
    write(primary, solo ? soloLabel : t("table.confirm"));
    set(primary, {
      hidden: !solo && seat.autoConfirms,
      "aria-disabled": !resultOnFelt() && !canFinish(),
    });
  }

  return { element, show };
}
