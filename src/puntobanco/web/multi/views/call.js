// The call says what is happening at one table, and holds its timer, Confirm and Rebet.

import { icon } from "../../art/icons.js";
import { timerRing } from "../../art/timer.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { money } from "../../lib/money.js";
import { betName } from "../../lib/names.js";
import { netOf, sum } from "../../state/stakes.js";
import { callOf } from "../../table/call-words.js";
import { rebet, tryMove, whyNotRebet } from "../../table/moves.js";
import { play } from "../../table/sound.js";
import { lacksOn } from "../../table/spot-state.js";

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

  function onRebet() {
    if (move(() => whyNotRebet(model), () => rebet(model, notice)))
      notice.say(`${t("table.total_bet")}: ${money(sum(slip.stakes))}`);
  }
  const rebetLabel = el("span");
  const repeat = el("button", { class: "button pane-rebet", onclick: onRebet });
  repeat.append(icon("rebet"), rebetLabel);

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
  const element = el("div", { class: "pane-call" }, timer.element, words, confirm, repeat);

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
    repeat.hidden = !betting || Boolean(model.blockedReason) || !sum(state.lastBet);
    write(rebetLabel, `${t("table.rebet")} ${money(sum(slip.rebetStakes), { short: true })}`);
    set(repeat, { title: rebetLabel.textContent });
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
  const bet = Object.keys(model.stakes).find((each) => lacksOn(model, each));
  if (!bet) return "";
  const amount = money(lacksOn(model, bet), { short: true });
  return `${betName(bet)}: ${t("table.lacks", { amount })}`;
}
