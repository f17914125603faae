// The page lays out a pane for each table between two bars, and redraws at most once a frame.

import * as status from "../care/status.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { loadSheet, SheetHost } from "../lib/sheet.js";
import { offlineWatcher } from "../parts/waiting.js";
import { noticeView } from "../table/views/notice.js";
import { mountChooser } from "./chooser.js";
import { MAX_TABLES } from "./state/choice.js";
import { dockView, topBarView } from "./views/bars.js";
import { paneView } from "./views/pane.js";

/** @import { Context } from "../lib/context.js" */
/** @import { TableModel } from "../table/state/model.js" */

/**
 * @param {import("./state/model.js").MultiModel} multi
 * @param {number} available how many shared tables the room has
 */
export function multiPage(multi, available) {
  const { server } = multi;
  const notice = noticeView();
  /** @type {Context} */
  const context = {
    get state() {
      return multi.shown;
    },
    subscribe: multi.subscribe,
    socket: server.socket,
    server,
    notify: notice.show,
    openSheet: (name) => void sheets.open(name),
    closeSheet: () => sheets.close(),
  };

  /** The chooser replaces this table, or adds one if this is "". */
  let replaced = "";
  const chooser = {
    mount: (/** @type {HTMLElement} */ body) => mountChooser(body, context, multi, replaced),
  };
  /** @type {SheetHost<Context>} */
  const sheets = new SheetHost(context, {
    load: async (name) => (name === "tables" ? chooser : loadSheet(name)),
  });
  function choose(id = "") {
    replaced = id;
    context.openSheet("tables");
  }

  const add = el("button", { class: "add-table", onclick: () => choose() }, t("multi.add"));
  const grid = el("div", { class: "panes" }, add);
  const topBar = topBarView(multi);
  const dock = dockView(multi, notice);
  const hint = el("p", { id: "spot-hint", hidden: true }, t("table.hint.keys"));
  const page = el("main", { class: "multi" }, topBar.element, grid, dock.element, notice.element);
  fill(document.body, page, hint, sheets.element, notice.liveRegion);

  /** @type {Map<TableModel, ReturnType<typeof paneView>>} */
  const panes = new Map();

  const arrangePanes = whenChanged((/** @type {string[]} */ _ids) => {
    const focused = document.activeElement;
    for (const [table, pane] of panes) {
      if (multi.tables.includes(table)) continue;
      pane.remove();
      panes.delete(table);
    }
    for (const [index, table] of multi.tables.entries()) {
      const pane = panes.get(table) ?? paneView(table, { multi, context, say: notice.say, choose });
      panes.set(table, pane);
      if (grid.children[index] !== pane.element) grid.children[index].before(pane.element);
    }
    add.hidden = panes.size >= Math.min(MAX_TABLES, available);
    set(grid, { "data-count": panes.size, "data-full": add.hidden });
    if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  });

  /** The button that opened the chooser may have moved or gone. @param {HTMLElement} focused */
  function keepFocus(focused) {
    const newest = [...panes.values()].at(-1)?.link ?? add;
    const wanted = focused.isConnected && !(focused === add && add.hidden) ? focused : newest;
    if (wanted !== document.activeElement) wanted.focus();
  }

  let offline = false;
  const watchConnection = offlineWatcher((down) => {
    offline = down;
    if (down) draw();
  });

  let frame = 0;
  function draw() {
    frame = 0;
    watchConnection(!server.socket.live);
    topBar.show();
    dock.show(offline);
    for (const pane of panes.values()) pane.show(offline);
    notice.review();
  }
  multi.subscribe(() => {
    arrangePanes(multi.ids);
    frame ||= requestAnimationFrame(draw);
  });
  arrangePanes(multi.ids);
  draw();
  void status.mount(topBar.statusSlot, context);
  launch?.attach(context, topBar.element, () => multi.tables);
}
