import { el, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { money, toCents } from "../../lib/money.js";
import { netOf, sum } from "../../state/stakes.js";
import { countUp } from "./celebration.js";

const PAYING_MS = 700;

/** @param {import("../state/model.js").TableModel} model */
export function balanceView(model) {
  const balance = el("dd", { class: "balance" });
  const bet = el("dd", { class: "total-bet" });
  const figure = (/** @type {string} */ label, /** @type {Element} */ value) =>
    el("div", {}, el("dt", { class: "eyebrow" }, label), value);
  const statusSlot = el("div", { class: "status-slot" });
  const owed = el("dd", { class: "owed error" });
  const debt = figure(t("table.owed"), owed);
  const always = [figure(t("balance"), balance), figure(t("table.total_bet"), bet)];
  const figures = el("dl", {}, always, debt);
  const element = el("footer", { class: "balance-bar" }, figures, statusSlot);
  let shown = -1;

  function show() {
    const cents = toCents(model.shown.account.balance);
    const won = shown >= 0 && model.felt.resultShown && netOf(model.shown.round) > 0;
    if (cents !== shown) countUp(balance, won ? shown : cents, cents, PAYING_MS);
    shown = cents;
    write(bet, money(sum(model.stakes)));
    write(owed, money(model.shown.account.owed));
    debt.hidden = !toCents(model.shown.account.owed);
  }

  return { element, statusSlot, show };
}
