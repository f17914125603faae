// The top bar holds the balance, and the dock holds the chips and the buttons for all the tables.

import { icon } from "../../art/icons.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { addressOf } from "../../lib/launch.js";
import { money } from "../../lib/money.js";
import { play } from "../../table/sound.js";
import { figuresView } from "../../table/views/balance.js";
import { rackView } from "../../table/views/rack.js";

/** @import { MultiModel } from "../state/model.js" */

/** @param {MultiModel} multi */
export function topBarView(multi) {
  const { element: figures, balance, bet, showDebt } = figuresView();
  const statusSlot = el("div", { class: "status-slot" });
  const element = el(
    "header",
    { class: "multi-bar" },
    el("a", { class: "icon-button", href: addressOf("/"), "aria-label": t("lobby") }, icon("back")),
    el("h1", {}, t("tables.multi")),
    figures,
    statusSlot,
  );

  function show() {
    write(balance, money(multi.balance));
    write(bet, money(multi.totalBet, { short: true }));
    showDebt(multi.server.account);
  }

  return { element, statusSlot, show };
}

/** @param {MultiModel} multi @param {import("../../table/views/notice.js").Notice} notice */
export function dockView(multi, notice) {
  /**
   * A button that cannot be used stays in the tab order, and says why when it is pressed.
   * @param {"undo" | "clear"} name
   * @param {string} title
   * @param {() => string} whyNot empty if it can be used
   */
  function action(name, title, whyNot) {
    function onclick() {
      const reason = whyNot();
      if (reason) return notice.show(reason, { holds: () => whyNot() === reason });
      multi[name]();
      play("chip");
      notice.say(`${t("table.total_bet")}: ${money(multi.totalBet)}`);
    }
    const label = el("span", {}, t(`table.${name}`));
    const element = el("button", { class: "multi-action", title, onclick }, icon(name), label);
    return { element, show: () => set(element, { "aria-disabled": Boolean(whyNot()) }) };
  }

  const undo = action("undo", t("table.undo"), () => (multi.canUndo ? "" : t("table.no_undo")));
  const clear = action("clear", t("multi.clear_all"), () =>
    multi.clearable.length ? "" : t("table.no_chips"),
  );
  const rack = rackView((cents) => multi.pick(cents));
  const status = el("p", { class: "multi-offline", role: "status" });
  const controls = [undo, rack, clear].map((view) => view.element);
  const element = el("div", { class: "multi-dock" }, controls, status);

  /** @param {boolean} offline */
  function show(offline) {
    rack.show(multi.chips, multi.chip);
    undo.show();
    clear.show();
    write(status, offline ? t("reconnecting") : "");
  }

  return { element, show };
}
