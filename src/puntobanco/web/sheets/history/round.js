import { smallHands } from "../../art/small-cards.js";
import { el } from "../../lib/dom.js";
import { dateTime, t } from "../../lib/i18n.js";
import { money, stackText, toCents } from "../../lib/money.js";
import { betName, inLanguage, resultText, voidReason } from "../../lib/names.js";
import { aside, figuresTable } from "../../parts/blocks.js";
import { netFigure, referenceText } from "../../parts/format.js";
import { stillView } from "../../parts/still.js";
import { netOf, totalOf } from "../../state/stakes.js";

/** @param {Round} round @param {string} tableName @param {Schemas["StillView"]} [still] */
export function roundView(round, tableName, still) {
  const { number, phase, reversed } = round;
  const net = netOf(round);
  const amount = round.tournament ? stackText : money;
  const bets = Object.entries(round.bets).map(([bet, { stake, returned }]) => [
    round.bet_names[bet] ? inLanguage(round.bet_names[bet]) : betName(bet),
    amount(stake),
    amount(returned ?? 0),
  ]);
  const figure = (/** @type {string} */ label, /** @type {Node | string} */ value) =>
    el("p", {}, el("span", { class: "muted" }, label), " ", el("b", {}, value));
  return el(
    "li",
    { class: "past-round", "data-phase": phase },
    el(
      "header",
      {},
      el("h3", {}, phase === "void" ? t("phase.void") : resultText(round)),
      aside(el("bdi", {}, tableName), " · ", t("round_number", { number })),
      aside(t("history.reference"), " ", el("b", { class: "reference" }, referenceText(round))),
      aside(el("time", { datetime: round.finished_at }, dateTime(round.finished_at ?? 0))),
    ),
    el(
      "div",
      { class: "past-cards" },
      round.player.cards.length > 0 && smallHands(round),
      still && stillView(still),
    ),
    figuresTable([t("history.bet"), t("history.stake"), t("history.returned")], bets),
    el(
      "footer",
      {},
      figure(t("net"), netFigure(net, amount)),
      figure(t(round.tournament ? "history.stack" : "balance"), amount(round.balance ?? 0)),
    ),
    earlierVersions(round, amount),
    phase === "void" &&
      el(
        "div",
        { class: "void-reason" },
        el("p", {}, t("history.void", { reason: voidReason(round) })),
        reversed !== null &&
          aside(t("history.reversed", { net: amount(reversed, { signed: true }) })),
      ),
  );
}

/**
 * Shows what each correction replaced, newest first.
 * @param {Round} round
 * @param {typeof money} amount
 */
function earlierVersions(round, amount) {
  // A void shows every stake as returned, and keeps the last payment as the net that it undid.
  let returned = totalOf(round, "returned") + toCents(round.reversed ?? "0");
  return [...round.corrections.entries()].reverse().map(([index, earlier]) => {
    const after = amount(returned);
    returned -= toCents(round.changes[index]);
    const before = amount(returned);
    const words = [
      t("history.paid_as", { result: resultText(earlier) }),
      before === after ? t("history.unchanged") : t("history.changed", { before, after }),
    ];
    const why = t("history.corrected", { time: dateTime(earlier.at), reason: earlier.reason });
    const told = el("div", {}, el("p", {}, why), aside(words.join(" ")));
    return el("div", { class: "earlier-version" }, told, smallHands(earlier));
  });
}
