// The console and the TV show one panel on the felt until they have a table.

import { languagePicker, logo } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rangeText, tableName } from "../lib/names.js";
import { api } from "../lib/net/api.js";

/** @param {string} title @param {...import("../lib/dom.js").Child} parts */
export function showPanelPage(title, ...parts) {
  const card = el("div", { class: "panel stack" }, logo(), el("h1", {}, title), parts, languagePicker());
  fill(document.body, el("main", { class: "panel-page" }, card));
}

/**
 * Builds a link to each of the room's tables that has one of these modes.
 * @param {string} page the first part of their addresses
 * @param {string[]} modes
 */
export async function tableLinks(page, modes) {
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await api("GET", "tables");
  return tables
    .filter((table) => modes.includes(table.mode))
    .map((table) =>
      el(
        "a",
        { class: "table-link", href: `/${page}/${table.id}${location.search}` },
        el("strong", { dir: "auto" }, tableName(table)),
        el("span", {}, rangeText(table.limits.player)),
        el(
          "small",
          {},
          el("bdi", {}, table.id),
          " · ",
          el("bdi", {}, table.dealer ?? t(`status.${table.status}`)),
        ),
      ),
    );
}
