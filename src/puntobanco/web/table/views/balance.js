import { el, set, write } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { money, stackText, tableAmount, toCents } from "../../lib/money.js";
import { sum, totalOf } from "../../state/stakes.js";
import { countUp } from "./count-up.js";

const PAYING_MS = 600;
/** The chips reach the balance after this long. stakes.css times their journey to match. */
const TRAVEL_MS = 1400;

/** The figures are the balance, the bet and any debt. The caller writes the first two. */
export function figuresView() {
  const balance = el("dd", { class: "balance" });
  const bet = el("dd", { class: "total-bet" });
  const owed = el("dd", { class: "owed error" });
  const figure = (/** @type {string} */ label, /** @type {Element} */ value) =>
    el("div", {}, el("dt", { class: "eyebrow" }, label), value);
  const debt = figure(t("table.owed"), owed);
  const funds = figure(t("balance"), balance);
  const always = [funds, figure(t("table.total_bet"), bet)];

  /** @param {Account} account */
  function showDebt(account) {
    write(owed, money(account.owed));
    debt.hidden = !toCents(account.owed);
  }

  return { element: el("dl", {}, always, debt), funds, balance, bet, showDebt };
}

/** @param {import("../state/model.js").TableModel} model */
export function balanceView(model) {
  const { element: figures, funds, balance, bet, showDebt } = figuresView();
  const statusSlot = el("div", { class: "status-slot" });
  const element = fitText(el("footer", { class: "balance-bar" }, figures, statusSlot));
  let shown = { cents: -1, isStack: false };

  function show() {
    const { felt, tournament } = model;
    // A dealer's last round stays on the felt, but the prizes have gone to the balance by then.
    const entry = model.shown.entries.find((each) => each.tournament === tournament);
    const stack = entry?.status === "finished" ? null : model.stack;
    const isStack = stack !== null;
    const cents = stack ?? toCents(model.shown.account.balance);
    const sameKind = shown.cents >= 0 && isStack === shown.isStack;
    const paid = sameKind && felt.resultShown && totalOf(model.shown.round, "returned") > 0;
    const count = { from: paid ? shown.cents : cents, to: cents, format: isStack ? stackText : money };
    if (cents !== shown.cents || !sameKind) countUp(balance, count, PAYING_MS, TRAVEL_MS);
    shown = { cents, isStack };
    set(funds, { "data-stack": isStack });
    write(funds.children[0], t(isStack ? "table.stack" : "balance"));
    write(bet, tableAmount(sum(model.stakes)));
    showDebt(model.shown.account);
  }

  return { element, statusSlot, show };
}
