// The page lays its views out, and redraws them at most once a frame.

import { el, fill, set } from "../lib/dom.js";
import { hasWords } from "../lib/i18n.js";
import { loadSheet, SheetHost } from "../lib/sheet.js";
import { followCues } from "./cues.js";
import { balanceView } from "./views/balance.js";
import { callView } from "./views/call.js";
import { dockView } from "./views/dock.js";
import { headerView } from "./views/header.js";
import { noticeView } from "./views/notice.js";
import { scoreboardView } from "./views/scoreboard.js";
import { spotsView } from "./views/spots.js";
import { stageView } from "./views/stage.js";

/** @import { Context } from "../lib/context.js" */

const OWN_SHEETS = ["menu", "roads", "settings"];

/** @param {import("./state/model.js").TableModel} model */
export function tablePage(model) {
  const notice = noticeView();
  /** @type {Context} */
  const context = {
    get state() {
      return model.shown;
    },
    subscribe: model.subscribe,
    socket: model.socket,
    server: model.server,
    notify: notice.show,
    openSheet: (name) => void sheets.open(name),
    closeSheet: () => sheets.close(),
  };
  const sheets = new SheetHost(context, {
    load: (name) => (OWN_SHEETS.includes(name) ? import(`./sheets/${name}.js`) : loadSheet(name)),
    onChange: markCovered,
  });

  const header = headerView(model, context);
  const scoreboard = scoreboardView(model, context);
  const stage = stageView(model);
  const call = callView(model, notice);
  const balance = balanceView(model);
  const views = [
    header,
    scoreboard,
    stage,
    call,
    spotsView(model, notice),
    dockView(model, notice),
    balance,
  ];
  const page = el(
    "main",
    { class: "table" },
    el("div", { class: "cloth" }),
    views.map((view) => view.element),
    sheets.element,
  );
  fill(document.body, page, notice.liveRegion);

  /** Views that a sheet covers are hidden, so that the keyboard cannot reach them. */
  function markCovered() {
    set(page, { "data-sheet": sheets.name || null });
    header.show();
    const over = sheets.element.getBoundingClientRect();
    for (const { element } of [header, scoreboard, stage]) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      const covered =
        across > over.left && across < over.right && down > over.top && down < over.bottom;
      set(element, { "data-covered": covered });
    }
  }
  addEventListener("resize", markCovered);

  let frame = 0;
  function draw() {
    frame = 0;
    set(page, {
      "data-current": model.state.current,
      "data-open": !model.blockedReason,
      "data-saved": !model.slip.waiting,
    });
    for (const view of views) view.show();
  }
  model.subscribe(() => (frame ||= requestAnimationFrame(draw)));
  // The server may restart without this table, and a reloaded page then says so.
  model.socket.on("error", ({ code }) => code === "not_found" && location.reload());
  followCues(model, notice, stage.celebrate);
  draw();

  void mountLate("../care/status.js", balance.statusSlot, context);
  if (model.shown.table.mode === "dealer")
    void mountLate("../video/stage.js", stage.videoSlot, context);
  const asked = location.hash.slice(1);
  if (hasWords(`sheet.${asked}`)) context.openSheet(asked);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Play goes on without a part that could not be fetched.
 * @param {string} path
 * @param {HTMLElement} element
 * @param {Context} context
 */
async function mountLate(path, element, context) {
  const part = await import(path).catch(() => null);
  await part?.mount(element, context);
}
