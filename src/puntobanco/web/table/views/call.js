// The line between the cards and the spots: the timer, and what a croupier would say.

import { timerRing } from "../../art/timer.js";
import { whenChanged } from "../../lib/changes.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { unsavedText } from "../slip-words.js";
import { play } from "../sound.js";
import { netOf, sum } from "../state/stakes.js";
import { callOf } from "../wording.js";

const TICKS_FROM = 3;
const WARNS_AT = 5;
/** Most breaks are over before anyone needs to be told. */
const BREAK_SHOWS_AFTER_MS = 800;

/**
 * @param {import("../state/seat.js").Seat} seat
 * @param {import("./notice.js").Notice} notice
 */
export function callView(seat, notice) {
  const timer = timerRing(seat.socket.now, (count) => {
    if (count === WARNS_AT) notice.say(t("seconds_left", { count }));
    if (count === 0) seat.update();
    else if (count <= TICKS_FROM && sum(seat.slip.stakes)) play("tick");
  });
  const headline = el("h2");
  const outcome = el("p", { class: "call-outcome" });
  const detail = el("p", { class: "call-detail" });
  const offline = el("p", { class: "call-offline", role: "status", hidden: true });
  const words = el(
    "div",
    { class: "call-words" },
    el("div", {}, headline, outcome),
    detail,
    offline,
    notice.element,
  );
  const element = el("div", { class: "call" }, timer.element, words);
  const showTimer = whenChanged(timer.show);

  let breakTimer = 0;
  const showBreak = whenChanged((/** @type {boolean} */ broken) => {
    clearTimeout(breakTimer);
    offline.hidden = true;
    if (broken) breakTimer = setTimeout(() => (offline.hidden = false), BREAK_SHOWS_AFTER_MS);
  });

  function show() {
    const { round } = seat.shown;
    const call = callOf(seat);
    write(headline, call.headline);
    write(outcome, call.outcome ?? "");
    write(detail, call.detail ?? "");
    set(outcome, { "data-won": netOf(round) > 0 && seat.felt.told });
    set(element, { "data-tone": call.tone });
    // This lies over the call's own words.
    write(offline, `${t("reconnecting")} ${unsavedText(seat)}`.trim());
    showBreak(!seat.current);
    const closesAt = seat.bettingOpen ? seat.facts.round?.closes_at : null;
    showTimer(closesAt, seat.facts.table.terms.betting_seconds);
  }

  return { element, show };
}
