// The call says what is happening at one table, and holds its timer, Confirm and Rebet.

import { icon } from "../../art/icons.js";
import { timerRing } from "../../art/timer.js";
import { el, set, write } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { money } from "../../lib/money.js";
import { betName } from "../../lib/names.js";
import { netOf, only, stakesOf, sum } from "../../state/stakes.js";
import { callOf } from "../../table/call-words.js";
import { tryMove, untilNextMove } from "../../table/moves.js";
import { play } from "../../table/sound.js";

/** @import { TableModel } from "../../table/state/model.js" */

const TICKS_FROM = 3;

/**
 * @param {TableModel} model
 * @param {import("../../table/views/notice.js").Notice} notice
 * @param {import("./pane.js").Move} move
 */
export function callView(model, notice, move) {
  const { slip, state } = model;
  const awaitsConfirm = () => !model.autoConfirms && slip.hasUnconfirmed;
  const timer = timerRing(model.socket.now, (count) => {
    if (count === 0) model.update();
    else if (count <= TICKS_FROM && awaitsConfirm()) play("tick");
  });

  const closedText = () => {
    const closed = Object.keys(state.lastBet).filter((bet) => !state.table.open_bets.includes(bet));
    return closed.length ? t("table.left_out", { bets: list(closed.map(betName)) }) : "";
  };
  const rebetTotal = () => sum(only(state.lastBet, state.table.open_bets));
  function onRebet() {
    const whyNot = () => (rebetTotal() ? "" : closedText() || t("table.no_last_bet"));
    if (!move(whyNot, () => slip.rebet())) return;
    notice.say(`${t("table.total_bet")}: ${money(sum(slip.stakes))}`);
    if (closedText()) notice.show(closedText(), { holds: untilNextMove(model) });
  }
  const rebetLabel = el("span");
  const rebet = el("button", { class: "button pane-rebet", onclick: onRebet });
  rebet.append(icon("rebet"), rebetLabel);

  function onConfirm() {
    const whyNot = () => (slip.hasUnconfirmed ? "" : t("table.hint.confirmed"));
    tryMove(model, notice, whyNot, () => slip.finish("confirm"));
  }
  const confirm = el("button", { class: "button primary pane-confirm", onclick: onConfirm });

  const headline = el("p", { class: "pane-headline" });
  const outcome = el("p", { class: "pane-outcome" });
  const lacks = el("p", { class: "pane-lacks" });
  const detail = el("p", { class: "pane-detail" });
  const words = el("div", { class: "pane-words" }, headline, outcome, lacks, detail);
  const element = el("div", { class: "pane-call" }, timer.element, words, confirm, rebet);

  /** @param {boolean} offline */
  function show(offline) {
    const { round } = model.shown;
    const call = callOf(model);
    const betting = model.bettingOpen && !offline;
    const staked = sum(slip.stakes) > 0;
    const resultShown = model.felt.resultShown;
    write(headline, offline && !resultShown ? t("reconnecting") : call.headline);
    write(outcome, call.outcome ?? "");
    write(lacks, betting ? lacksText(model) : "");
    write(detail, offline || lacks.textContent || call.outcome ? "" : (call.detail ?? ""));
    set(outcome, { "data-won": resultShown && round?.phase === "settled" && netOf(round) > 0 });
    const closesAt = model.bettingOpen ? state.round?.closes_at : null;
    timer.show(closesAt, state.table.terms.betting_seconds);

    confirm.hidden = !betting || model.autoConfirms || !staked;
    write(confirm, slip.hasUnconfirmed ? t("table.confirm") : t("multi.confirmed"));
    set(confirm, { "aria-disabled": !slip.hasUnconfirmed });
    rebet.hidden = !betting || Boolean(model.blockedReason) || !sum(state.lastBet);
    write(rebetLabel, `${t("table.rebet")} ${money(rebetTotal(), { short: true })}`);
    set(rebet, { title: rebetLabel.textContent });
    set(element, {
      "data-tone": call.tone,
      "data-confirming": !confirm.hidden,
      "data-lacking": Boolean(lacks.textContent),
    });
  }

  return { element, show, stop: () => timer.show(null) };
}

/** Names the first stake that is under its minimum, or returns "". @param {TableModel} model */
function lacksText(model) {
  const [first] = Object.entries(lackingStakes(model));
  if (!first) return "";
  const [bet, cents] = first;
  return `${betName(bet)}: ${t("table.lacks", { amount: money(cents, { short: true }) })}`;
}

/**
 * Only the server works out what a stake lacks, so a stake counts once it is answered.
 * @param {TableModel} model
 */
export function lackingStakes({ shown: { round }, felt, stakes }) {
  if (round?.phase !== "betting" || felt.behind) return {};
  const saved = stakesOf(round);
  const answered = Object.keys(saved).filter((bet) => saved[bet] === stakes[bet]);
  return only(stakesOf(round, "lacks"), answered);
}
