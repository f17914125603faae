// The foot of the page: the balance, the total bet, and the slot for time played and net result.

import { el, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { money, toCents } from "../../lib/money.js";
import { netOf, sum } from "../state/stakes.js";
import { countUp } from "./jackpot.js";

const PAYING_MS = 700;

/** @param {import("../state/seat.js").Seat} seat */
export function purseView(seat) {
  const balance = el("dd", { class: "balance" });
  const bet = el("dd", { class: "total-bet" });
  const figure = (/** @type {string} */ label, /** @type {Element} */ value) =>
    el("div", {}, el("dt", { class: "eyebrow" }, label), value);
  const careSlot = el("div", { class: "care-slot" });
  const owed = el("dd", { class: "owed error" });
  const debt = figure(t("table.owed"), owed);
  const always = [figure(t("balance"), balance), figure(t("table.total_bet"), bet)];
  const figures = el("dl", {}, always, debt);
  const element = el("footer", { class: "purse" }, figures, careSlot);
  let shown = -1;

  function show() {
    const cents = toCents(seat.shown.account.balance);
    const won = shown >= 0 && seat.felt.told && netOf(seat.shown.round) > 0;
    if (cents !== shown) countUp(balance, won ? shown : cents, cents, PAYING_MS);
    shown = cents;
    write(bet, money(sum(seat.stakes)));
    write(owed, money(seat.shown.account.owed));
    debt.hidden = !toCents(seat.shown.account.owed);
  }

  return { element, careSlot, show };
}
