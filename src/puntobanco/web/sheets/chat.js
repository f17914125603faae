// Anyone can hide a player or the whole chat on their device. Staff can mute a player for everyone.

import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { iconButton, switchRow } from "../lib/controls.js";
import { onPreferences, preference, setPreference } from "../lib/device/preferences.js";
import { el, fill, loadStyles, set, write } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { stopAll } from "../lib/listeners.js";
import { api, explain } from "../lib/net/api.js";
import { hiddenHere, mutedInRoom } from "./chat/silenced.js";

const LONGEST = 200;
const NEAR_END_PX = 40;

/**
 * @param {HTMLElement} body
 * @param {Pick<import("../lib/context.js").Context, "socket" | "subscribe"> &
 *   {state: Pick<import("../lib/context.js").Shown, "account" | "table">}} context
 */
export async function mount(body, context) {
  await Promise.all([loadWords("chat"), loadStyles("sheets/chat/chat.css")]);
  const { table, account } = context.state;
  const staff = account.role !== "player";
  const action = staff ? "mute" : "hide";
  const silenced = staff ? mutedInRoom(showSilenced) : hiddenHere();
  const log = el("div", {
    class: "chat-log",
    role: "log",
    "aria-label": t("sheet.chat"),
    tabindex: 0,
  });
  const empty = el("p", { class: "chat-empty muted" });
  const fault = el("p", { class: "error", role: "alert" });
  const undo = el("div", { class: "chat-silenced" });
  const input = el("input", {
    maxlength: LONGEST,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("chat.message"),
  });
  const send = iconButton("send", t("chat.send"));
  const form = el("form", { onsubmit: say }, input, send);
  const shown = switchRow({
    label: t("chat.show"),
    checked: preference("chat"),
    onChange: (on) => setPreference("chat", on),
  });
  fill(body, el("div", { class: "chat" }, !staff && shown.element, log, empty, undo, fault, form));

  /** @type {ChatLine[]} */
  let lines = [];
  /** Old lines are left alone, so that only new ones are read out. @type {Map<number, Element>} */
  const drawn = new Map();
  let sending = false;

  /** @param {Event} event */
  async function say(event) {
    event.preventDefault();
    const text = input.value.replace(/\s+/g, " ").trim();
    if (!text || sending) return;
    sending = true;
    if (await succeeds(api("POST", `tables/${table?.id}/chat`, { text }))) input.value = "";
    sending = false;
    log.scrollTop = log.scrollHeight;
  }

  /** Shows the reason if the request is refused. @param {Promise<unknown>} request */
  async function succeeds(request) {
    const refusal = await request.then(() => "", explain);
    write(fault, refusal);
    return !refusal;
  }

  /** @param {string} user @param {string} name @param {boolean} on */
  async function silence(user, name, on) {
    if (!(await succeeds(silenced.set(user, name, on)))) return;
    showSilenced();
    show();
    log.focus();
  }

  /** @param {ChatLine} line */
  function lineElement({ user, name, text, staff: fromStaff }) {
    const label = t(`chat.${action}`, { name });
    const onclick = () => silence(user, name, true);
    return el(
      "div",
      { class: "chat-line", "data-staff": fromStaff, "data-own": user === account.id },
      el("b", {}, el("bdi", {}, name), fromStaff && el("small", {}, t("staff"))),
      !fromStaff &&
        user !== account.id &&
        el("button", { "aria-label": label, title: label, onclick }, icon("mute")),
      el("p", { dir: "auto" }, text),
    );
  }

  const drawSilenced = whenChanged((/** @type {[string, string][]} */ names) => {
    const buttons = names.map(([user, name]) =>
      el(
        "button",
        { class: "button", onclick: () => silence(user, name, false) },
        t(`chat.un${action}`, { name }),
      ),
    );
    fill(undo, buttons);
  });

  function showSilenced() {
    drawSilenced([...silenced.names]);
  }

  function show() {
    const on = staff || preference("chat");
    const { muted } = context.state.account;
    const wanted = on ? lines.filter((line) => staff || !silenced.names.has(line.user)) : [];
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
    for (const [id, element] of drawn) {
      if (wanted.some((line) => line.id === id)) continue;
      element.remove();
      drawn.delete(id);
    }
    wanted.forEach((line, index) => {
      if (drawn.has(line.id)) return;
      drawn.set(line.id, log.insertBefore(lineElement(line), log.children[index] ?? null));
    });
    write(empty, wanted.length ? "" : t(on ? "chat.empty" : "chat.hidden"));
    shown.input.checked = on;
    form.hidden = undo.hidden = !on;
    set(input, { disabled: muted, placeholder: t(muted ? "refusal.muted" : "chat.message") });
    send.disabled = muted;
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  const sized = new ResizeObserver(() => (log.scrollTop = log.scrollHeight));
  sized.observe(log);
  showSilenced();
  show();
  return stopAll(
    context.socket.on("chat", (message) => {
      if (message.table === table?.id) lines = message.chat;
      silenced.refresh?.();
      show();
    }),
    context.subscribe(show),
    onPreferences(show),
    () => sized.disconnect(),
  );
}
