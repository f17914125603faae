import { el, write } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { money, toCents } from "../../lib/money.js";
import { sum, totalOf } from "../../state/stakes.js";
import { countUp } from "./count-up.js";

const PAYING_MS = 600;
/** The chips reach the balance after this long. stakes.css times their journey to match. */
const TRAVEL_MS = 1400;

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
  const element = fitText(el("footer", { class: "balance-bar" }, figures, statusSlot));
  let shown = -1;

  function show() {
    const cents = toCents(model.shown.account.balance);
    const paid = shown >= 0 && model.felt.resultShown && totalOf(model.shown.round, "returned") > 0;
    if (cents !== shown) countUp(balance, paid ? shown : cents, cents, PAYING_MS, TRAVEL_MS);
    shown = cents;
    write(bet, money(sum(model.stakes)));
    write(owed, money(model.shown.account.owed));
    debt.hidden = !toCents(model.shown.account.owed);
  }

  return { element, statusSlot, show };
}
