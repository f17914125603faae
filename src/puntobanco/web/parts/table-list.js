// This lists the room's tables live, in a sheet. It follows them on the page's own socket for as
// long as the sheet is open, and leaves alone any table that the page itself follows.

import { el, fill, loadStyles } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { stopAll } from "../lib/listeners.js";
import { api, explain } from "../lib/net/api.js";
import { groupTables, listedRound } from "../state/listing.js";
import { playSummary } from "../state/results.js";
import { totalOf } from "../state/stakes.js";
import { isFinished } from "../state/table-state.js";
import { tableRow } from "./table-row.js";

/** @import { Context, Shown } from "../lib/context.js" */
/**
 * @typedef {object} Options
 * @property {(table: LobbyEntry) => HTMLElement | null} control makes a row's link or button, or
 *   gives null to leave the table out
 * @property {(id: string) => Shown | null} shown what the page has shown of a table of its own. The
 *   row draws from this, so that it gives no result away.
 * @property {string} mark the words on such a row
 * @property {(tables: LobbyEntry[]) => void} [onListed]
 */

export function loadTableList() {
  return Promise.all([loadWords("tables"), loadStyles("parts/table-list.css")]);
}

/** Wait for `loadTableList` first. @param {Context} context @param {Options} options */
export function tableList(context, options) {
  const element = el("div", { class: "table-list" });
  /** @type {(() => void)[]} */
  const stops = [];
  let stopped = false;

  /**
   * The order is fixed at the opening, so that no row moves under a finger.
   * @param {LobbyEntry[]} all
   */
  function show(all) {
    const sections = groupTables(all).map(({ mode, tables }) => {
      const rows = tables.flatMap((entry) => {
        const control = options.control(entry);
        return control ? [liveRow(context, entry, control, options)] : [];
      });
      stops.push(...rows.map((row) => row.stop));
      const items = el("ul", {}, rows.map((row) => row.element));
      return rows.length > 0 && el("section", {}, el("h3", {}, t(`tables.group.${mode}`)), items);
    });
    const note = el("p", { class: "table-list-note" }, t("tables.patterns_predict_nothing"));
    fill(element, all.some(({ mode }) => mode !== "solo") && note, sections);
    options.onListed?.(all);
  }

  async function load() {
    fill(element);
    try {
      const { tables } = await api("GET", "tables");
      if (!stopped) show(tables);
    } catch (error) {
      const retry = el("button", { class: "button", onclick: load }, t("retry"));
      fill(element, el("p", { role: "alert" }, explain(error)), retry);
    }
  }

  void load();
  function stop() {
    stopped = true;
    stopAll(...stops)();
  }
  return { element, stop };
}

/**
 * @param {Context} context
 * @param {LobbyEntry} entry
 * @param {HTMLElement} control
 * @param {Options} options
 */
function liveRow(context, entry, control, options) {
  const { server, socket } = context;
  const { id, mode } = entry;
  const row = tableRow(entry, control, socket);
  // A solo table has no rounds to watch.
  const watches = mode !== "solo" && !server.tables.has(id);
  const glance = watches ? server.follow(entry, { glance: true }) : null;

  function draw() {
    const players = server.tables.get(id)?.totals?.players ?? entry.players ?? 0;
    const own = options.shown(id);
    if (own?.table) {
      const { table, round, roads } = own;
      const staked = round && !isFinished(round) && !round.tournament ? totalOf(round) : 0;
      return row.show({ table, round, roads, players, staked, mark: options.mark });
    }
    row.show({
      table: glance?.table ?? entry,
      round: glance && listedRound(glance),
      roads: glance?.roads ?? null,
      players,
      staked: totalOf(playSummary(context).open.find((slip) => slip.table === id)),
      mark: "",
    });
  }

  draw();
  const stopDrawing = stopAll(context.subscribe(draw), socket.onLive(draw));
  const stopGlance = glance?.subscribe(draw);
  function stop() {
    stopDrawing();
    stopGlance?.();
    row.stop();
    // The page may have made the table its own in the meantime.
    if (glance && server.tables.get(id) === glance) server.unfollow(id);
  }
  return { element: row.element, stop };
}
