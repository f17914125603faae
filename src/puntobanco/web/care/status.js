// This part shows the time played and the net result, and starts the reminder and the other toasts.

import { el, fill, loadStyles, write } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { stopAll } from "../lib/listeners.js";
import { money } from "../lib/money.js";
import { api, explain } from "../lib/net/api.js";
import { logShoes } from "../parts/fairness-log.js";
import { duration, netFigure } from "../parts/format.js";
import { redrawOnChange } from "../parts/refetch.js";
import { isInView } from "../state/results.js";
import { reportMissedResults } from "./missed-results.js";
import { trackNetResult } from "./net-result.js";
import { MINUTE, playSession } from "./play-session.js";
import { chipLocations, chipsBlockingRefill, mayRefill } from "./refill.js";
import { hideToast, showToast, toastArea } from "./toasts.js";

/** @import { Context } from "../lib/context.js" */

const TICK_MS = 2000;

/** @param {HTMLElement} slot @param {Context} context */
export async function mount(slot, context) {
  const stopLogging = logShoes(context);
  await Promise.all([loadWords("care"), loadStyles("care/status.css")]);
  document.body.append(toastArea);
  return stopAll(
    stopLogging,
    showPlaySession(slot, context),
    offerRefill(context),
    reportMissedResults(context),
  );
}

/** @param {HTMLElement} slot @param {Context} context */
function showPlaySession(slot, context) {
  const { socket } = context;
  // Until the socket has asked the server, its clock is only this device's.
  let now = Date.parse(context.state.room.now);
  /** @param {Partial<import("./play-session.js").PlaySession>} [changes] */
  const update = (changes) => playSession(context.state.account, now, changes);
  let { started } = update({ seen: now });
  const time = el("b", { class: "time-played" });
  const net = el("b", {}, netFigure(update().net));
  const figure = (/** @type {string} */ label, /** @type {Element} */ value) =>
    el("span", {}, el("span", { class: "eyebrow" }, label), " ", value);
  const onclick = () => context.openSheet("care");
  const figures = [figure(t("care.time"), time), " ", figure(t("net"), net)];
  fill(slot, el("button", { class: "play-session", title: t("sheet.care"), onclick }, figures));

  /** @param {import("./net-result.js").Net} known */
  const showNet = (known) => fill(net, netFigure(update(known).net));
  let stopNet = trackNetResult(context, update(), showNet);

  function tick() {
    if (document.hidden) return;
    if (socket.live) now = socket.now();
    const present = update({ seen: now });
    if (present.started !== started) {
      started = present.started;
      stopNet();
      showNet(present);
      stopNet = trackNetResult(context, present, showNet);
    }
    const minutes = Math.max(0, Math.floor((now - started) / MINUTE));
    write(time, duration(minutes, "minute"));
    const every = context.state.account.reminder_minutes;
    if (!every || now - present.reminded < every * MINUTE || context.state.revealing) return;
    update({ reminded: now });
    showToast("reminder", {
      title: t("care.reminder.due", { time: duration(minutes, "minute") }),
      lines: [t("care.reminder.net", { net: money(present.net, { signed: true }) })],
      action: { label: t("care.take_break"), act: onclick },
    });
  }

  tick();
  const ticker = setInterval(tick, TICK_MS);
  return stopAll(() => stopNet(), socket.onLive(tick), () => clearInterval(ticker));
}

/** @param {Context} context */
function offerRefill(context) {
  const act = () => api("POST", "me/refill").catch((error) => context.notify(explain(error)));
  /** Chips at this table are in view and can be played, so they need no toast. */
  function elsewhere() {
    const chips = chipsBlockingRefill(context);
    return chips.some(({ table }) => isInView(context, table)) ? [] : chips;
  }
  const key = () => [mayRefill(context), elsewhere()];
  return redrawOnChange(context, key, () => {
    const title = t("care.refill.due");
    const lines = chipLocations(elsewhere());
    if (lines.length) return showToast("refill", { title, lines });
    if (!mayRefill(context)) return hideToast("refill");
    const amount = money(context.state.room.refill ?? 0, { short: true });
    const action = { label: t("refill", { amount }), act };
    showToast("refill", { title, action });
  });
}
