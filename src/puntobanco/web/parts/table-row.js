// A row describes one table in a sheet's list.

import { chip } from "../art/chips.js";
import { timerRing } from "../art/timer.js";
import { playerCount } from "../crowd/count.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { rangeText, tableName } from "../lib/names.js";
import { roadView } from "../roads/road.js";
import { roadGroup } from "../roads/summary.js";
import { kindText, patternText, statusText } from "./table-words.js";

/**
 * @typedef {object} RowState
 * @property {TableEntry & Partial<Table>} table
 * @property {Round | null} round
 * @property {Roads | null} roads
 * @property {number} players
 * @property {number} staked the player's own chips there, in cents
 * @property {string} mark such as "You are here", or ""
 */

/**
 * @param {TableEntry} entry
 * @param {HTMLElement} control an empty link or button, which is made to cover the row
 * @param {import("../lib/net/socket.js").Socket} socket
 */
export function tableRow({ id, mode }, control, socket) {
  const name = el("bdi");
  const range = el("span", { class: "listed-range" });
  const kind = el("span", { class: "listed-kind" });
  const players = el("span", { class: "listed-players" });
  const mark = el("b", { class: "listed-mark" });
  const chips = el("span", { class: "listed-chips" });
  const status = el("span");
  const pattern = el("p", { class: "listed-pattern" });
  const timer = timerRing(socket.now);
  const roads = roadGroup(roadView("big"));
  const now = el("div", { class: "listed-status" }, timer.element, status);
  const shared = mode !== "solo";
  fill(control, name, " ", range);
  const element = el(
    "li",
    { class: "listed-table", "data-table": id, "data-mode": mode },
    control,
    el("p", { class: "listed-facts" }, mark, chips, kind, shared && players),
    shared && [...roads.elements, now, pattern],
  );

  const showChips = whenChanged((/** @type {number} */ cents) => {
    const words = t("tables.your_chips", { amount: money(cents, { short: true }) });
    fill(chips, cents > 0 && [chip(cents, ""), words]);
  });
  const showPlayers = whenChanged((/** @type {number} */ count) =>
    fill(players, playerCount(count)),
  );

  /** @param {RowState} row */
  function show(row) {
    const { table, round } = row;
    const closesAt = socket.live && round?.phase === "betting" ? round.closes_at : null;
    set(element, { "data-marked": Boolean(row.mark), "data-status": table.status });
    write(name, tableName(table));
    write(range, rangeText(table.limits.player));
    write(mark, row.mark);
    write(kind, shared ? kindText(table) : statusText(table, null));
    write(status, socket.live ? statusText(table, round) : t("reconnecting"));
    write(pattern, patternText(table, row.roads));
    showChips(row.staked);
    showPlayers(row.players);
    timer.show(closesAt, table.terms?.betting_seconds);
    roads.show(row.roads);
  }

  return { element, show, stop: () => timer.show(null) };
}
