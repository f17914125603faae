import { icon } from "../../art/icons.js";
import { whenChanged } from "../../lib/changes.js";
import { preference, setPreference } from "../../lib/device/preferences.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { fitText } from "../../lib/fit.js";
import { t } from "../../lib/i18n.js";
import { addressOf } from "../../lib/launch.js";
import { rangeText, tableName, tableSubtitle } from "../../lib/names.js";

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("../../lib/context.js").Context} context
 */
export function headerView(model, { openSheet }) {
  /** @param {import("../../art/icons.js").IconName} name */
  function opener(name, kind = "") {
    const label = t(`sheet.${name}`);
    const attributes = { class: `icon-button ${kind}`, "aria-label": label, title: label };
    return el("button", { ...attributes, onclick: () => openSheet(name) }, icon(name));
  }

  const name = el("h1", { dir: "auto" });
  const range = el("span", { class: "table-range" });
  const subtitle = el("span", { class: "table-subtitle" });
  const facts = el("p", {}, range, subtitle);
  const sound = el("button", {
    class: "icon-button roomy",
    "aria-label": t("sound"),
    title: t("sound"),
    onclick: () => setPreference("sound", !preference("sound")),
  });
  const chat = opener("chat");
  const limits = el(
    "button",
    { class: "table-limits", title: t("sheet.limits"), onclick: () => openSheet("limits") },
    el("span", { class: "visually-hidden" }, t("sheet.limits")),
  );
  const element = el(
    "header",
    { class: "table-header" },
    el("a", { class: "icon-button", href: addressOf("/"), "aria-label": t("lobby") }, icon("back")),
    el("div", { class: "table-title" }, fitText(name), fitText(facts), limits),
    el(
      "nav",
      { "aria-label": t("sheet.menu") },
      /** @type {const} */ (["help", "odds", "history", "fairness"]).map((sheet) =>
        opener(sheet, "roomy"),
      ),
      sound,
      model.shown.table.mode !== "solo" && chat,
      opener("tables"),
      opener("menu"),
    ),
  );

  const showSound = whenChanged((/** @type {boolean} */ on) => {
    set(sound, { "aria-pressed": on });
    fill(sound, icon(on ? "sound" : "mute"));
  });

  /** These are the ids of the newest chat line, and of the newest that the player has seen. */
  let [latest, read] = [0, -1];
  model.socket.on("chat", (message) => {
    latest = message.chat.at(-1)?.id ?? 0;
    if (read < 0) read = latest;
    show();
  });

  function show() {
    if (element.closest('[data-sheet="chat"]')) read = latest;
    set(chat, { "data-unread": preference("chat") && latest > Math.max(read, 0) });
    const { table, round } = model.shown;
    write(name, tableName(table));
    write(range, rangeText(table.limits.player));
    // A shared table has the player's name in its band.
    const own = table.mode === "solo" && model.account.name;
    write(subtitle, [tableSubtitle(table, round), own].filter(Boolean).join(" · "));
    const title = `${name.textContent} ${range.textContent}`;
    if (document.title !== title) document.title = title;
    showSound(preference("sound"));
  }

  return { element, show };
}
