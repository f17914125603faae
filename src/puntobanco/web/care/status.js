// What is always in view: time played and net result. The reminder and other notes start here too.

import { api, explain } from "../lib/api.js";
import { el, fill, loadStyles, write } from "../lib/dom.js";
import { loadWords, locale, number, t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { netFigure, span } from "../parts/figures.js";
import { keepDrawn, keepFresh, resultsKey } from "../parts/fresh.js";
import { witness } from "../parts/witness.js";
import { tellOfMissed } from "./missed.js";
import { hideNote, noteBoard, showNote } from "./notes.js";
import { mayRefill } from "./refill.js";
import { MINUTE, sitting } from "./sitting.js";

/** @import { Context } from "../lib/context.js" */

const TICK_MS = 2000;

/** @param {HTMLElement} slot @param {Context} context */
export async function mount(slot, context) {
  const stopWitness = witness(context);
  await Promise.all([loadWords("care"), loadStyles("care/status.css")]);
  document.body.append(noteBoard);
  const stops = [
    stopWitness,
    showSitting(slot, context),
    offerRefill(context),
    tellOfMissed(context),
  ];
  return () => stops.forEach((stop) => stop());
}

/** @param {HTMLElement} slot @param {Context} context */
function showSitting(slot, context) {
  const { socket } = context;
  const account = context.state.account.id;
  // Until the socket has asked the server, its clock is only this device's.
  let now = Date.parse(context.state.room.now);
  let { started } = sitting(account, now, { seen: now });
  const time = el("b", { class: "time-played" });
  const net = el("b", {}, netFigure(sitting(account, now).net));
  const figure = (/** @type {string} */ label, /** @type {Element} */ value) =>
    el("span", {}, el("span", { class: "eyebrow" }, label), " ", value);
  const onclick = () => context.openSheet("care");
  const figures = [figure(t("care.time"), time), " ", figure(t("care.net"), net)];
  fill(slot, el("button", { class: "sitting", title: t("sheet.care"), onclick }, figures));

  const results = keepFresh(context, {
    key: () => resultsKey(context),
    fetch: () => api("GET", `me/results?since=${new Date(started).toISOString()}`),
    show(answer) {
      fill(net, netFigure(sitting(account, now, { net: toCents(answer.net) }).net));
    },
  });

  function tick() {
    if (document.hidden) return;
    if (socket.live) now = socket.now();
    const present = sitting(account, now, { seen: now });
    if (present.started !== started) {
      started = present.started;
      results.again();
    }
    const minutes = Math.max(0, Math.floor((now - started) / MINUTE));
    write(time, clockText(minutes));
    const every = context.state.account.reminder_minutes;
    if (!every || now - present.reminded < every * MINUTE || context.state.revealing) return;
    sitting(account, now, { reminded: now });
    showNote("reminder", {
      title: t("care.reminder.due", { time: span(minutes, "minute") }),
      lines: [t("care.reminder.net", { net: money(present.net, { signed: true }) })],
      action: { label: t("care.take_break"), act: onclick },
    });
  }

  tick();
  const ticker = setInterval(tick, TICK_MS);
  const stops = [results.stop, socket.onLive(tick), () => clearInterval(ticker)];
  return () => stops.forEach((stop) => stop());
}

/** Hours and minutes, as "1:05". @param {number} minutes */
function clockText(minutes) {
  const past = (minutes % 60).toLocaleString(locale, { minimumIntegerDigits: 2 });
  return `${number(Math.floor(minutes / 60))}:${past}`;
}

/** @param {Context} context */
function offerRefill(context) {
  const act = () => api("POST", "me/refill").catch((error) => context.notify(explain(error)));
  const due = () => mayRefill(context);
  return keepDrawn(context, due, () => {
    if (!due()) return hideNote("refill");
    const amount = money(context.state.room.refill ?? 0, { short: true });
    const action = { label: t("care.refill", { amount }), act };
    showNote("refill", { title: t("care.refill.due"), action });
  });
}
