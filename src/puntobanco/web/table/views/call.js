import { timerRing } from "../../art/timer.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { tableAmount } from "../../lib/money.js";
import { offlineWatcher } from "../../parts/waiting.js";
import { netOf, sum } from "../../state/stakes.js";
import { callOf } from "../call-words.js";
import { unsavedText } from "../slip-words.js";
import { play } from "../sound.js";

const TICKS_FROM = 3;
const WARNS_AT = 5;

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("./notice.js").Notice} notice
 * @param {import("../../lib/context.js").Context} context
 */
export function callView(model, notice, { closeSheet }) {
  const timer = timerRing(model.socket.now, (count) => {
    if (count === WARNS_AT) notice.say(t("seconds_left", { count }));
    if (count === 0) model.update();
    else if (count <= TICKS_FROM && sum(model.slip.stakes)) play("tick");
  });
  const headline = el("h2");
  const outcome = el("p", { class: "call-outcome" });
  const detail = el("p", { class: "call-detail" });
  const offline = el("p", { class: "call-offline", role: "status", hidden: true });
  const paid = el("ul", { class: "call-paid" });
  const lines = el("div", { class: "call-lines" }, el("div", {}, headline, outcome), paid, detail);
  const words = el("div", { class: "call-words" }, fitText(lines), offline, notice.element);
  // When a sheet takes the screen, the call becomes a slim bar above it, and shows the stake.
  const stake = el("b");
  const label = el("span", { class: "eyebrow" }, t("table.total_bet"));
  const back = el("button", { class: "call-stake", onclick: closeSheet }, label, stake);
  const element = el("div", { class: "call" }, timer.element, words, back);

  const showPaid = whenChanged((/** @type {import("../call-words.js").Call["paid"]} */ bets) => {
    const items = bets?.map(({ name, amount, won }) =>
      el("li", { "data-gain": won }, name, " ", el("bdi", {}, amount)),
    );
    fill(paid, items);
  });

  const showOffline = offlineWatcher((down) => (offline.hidden = !down));

  function show() {
    const { round } = model.shown;
    const call = callOf(model);
    write(headline, call.headline);
    write(outcome, call.outcome ?? "");
    write(detail, call.detail ?? "");
    showPaid(call.paid);
    write(stake, tableAmount(sum(model.stakes), { short: true }));
    set(outcome, { "data-won": netOf(round) > 0 && model.felt.resultShown });
    set(element, { "data-tone": call.tone });
    // The offline message covers the call, so it repeats the warning about unsaved chips.
    write(offline, `${t("reconnecting")} ${unsavedText(model)}`.trim());
    showOffline(!model.state.current);
    const closesAt = model.bettingOpen ? model.state.round?.closes_at : null;
    timer.show(closesAt, model.state.table.terms.betting_seconds);
  }

  return { element, show };
}
