import { whenChanged } from "../../lib/changes.js";
import { iconButton, logo } from "../../lib/controls.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { rangeText, tableName } from "../../lib/names.js";
import { referenceText } from "../../parts/format.js";
import { progressOf } from "../../tournament/progress.js";

/** @param {import("../page.js").Console} context */
export function headerView({ model, openSheet, togglePanel }) {
  /** @param {import("../../art/icons.js").IconName} name @param {string} label @param {() => void} onclick */
  const button = (name, label, onclick) =>
    iconButton(name, label, { class: `icon-button opens-${name}`, title: label, onclick });

  const name = el("h1", { dir: "auto" });
  const subtitle = el("p");
  const progress = el("p", { class: "console-tournament", role: "status" });
  const video = button("video", t("video"), () => togglePanel("video"));
  const chat = button("chat", t("sheet.chat"), () => togglePanel("chat"));
  const element = el(
    "header",
    { class: "console-header" },
    logo(),
    el("div", {}, name, subtitle),
    video,
    chat,
    button("menu", t("sheet.menu"), () => openSheet("menu")),
    progress,
  );

  const showProgress = whenChanged((/** @type {ReturnType<typeof progressOf> | null} */ words) => {
    set(progress, { hidden: !words, "data-urgent": words?.urgent });
    if (words) fill(progress, el("b", {}, words.stage), " ", el("b", {}, words.cut), " ", words.left);
  });

  let latest = 0;
  /** @type {number | undefined} */
  let read;
  model.socket.on("chat", (message) => {
    latest = message.chat.at(-1)?.id ?? 0;
    read ??= latest;
    model.notify();
  });

  /** @param {string} panel the one that is open */
  function show(panel) {
    const { table, onFelt: round, state, socket } = model;
    // A phone has room for only the first two of these.
    const parts = [
      round && t("round_number", { number: round.number }),
      table.shoe && !model.shoeStep && t("dealer.cards_left", { count: table.shoe.cards_left }),
      round && referenceText(round),
      t("players", { count: state.totals?.players ?? 0 }),
      rangeText(table.limits.player),
      model.account.name,
    ];
    write(name, tableName(table));
    write(subtitle, socket.live ? parts.filter(Boolean).join(" · ") : t("reconnecting"));
    set(subtitle, { class: socket.live ? "muted" : "error" });
    showProgress(model.tournament && progressOf(model.tournament, model.round));
    if (panel === "chat") read = latest;
    set(video, { "aria-expanded": panel === "video" });
    set(chat, { "aria-expanded": panel === "chat", "data-unread": latest > (read ?? 0) });
  }

  return { element, show };
}
