// Lays the views out, and redraws them at most once a frame.

import { el, fill, set } from "../lib/dom.js";
import { hasWords } from "../lib/i18n.js";
import { loadSheet, SheetHost } from "../lib/sheet.js";
import { followCues } from "./cues.js";
import { callView } from "./views/call.js";
import { dockView } from "./views/dock.js";
import { headerView } from "./views/header.js";
import { noticeView } from "./views/notice.js";
import { purseView } from "./views/purse.js";
import { scoreboardView } from "./views/scoreboard.js";
import { spotsView } from "./views/spots.js";
import { stageView } from "./views/stage.js";

/** @import { Context } from "../lib/context.js" */

const OWN_SHEETS = ["menu", "roads", "settings"];

/** @param {import("./state/seat.js").Seat} seat */
export function tablePage(seat) {
  const notice = noticeView();
  /** @type {Context} */
  const context = {
    get state() {
      return seat.shown;
    },
    subscribe: (listener) => seat.subscribe(listener),
    socket: seat.socket,
    notify: notice.show,
    openSheet: (name) => void sheets.open(name),
    closeSheet: () => sheets.close(),
  };
  const sheets = new SheetHost(context, {
    load: (name) => (OWN_SHEETS.includes(name) ? import(`./sheets/${name}.js`) : loadSheet(name)),
    onChange: markCovered,
  });

  const header = headerView(seat, context);
  const scoreboard = scoreboardView(seat, context);
  const stage = stageView(seat);
  const call = callView(seat, notice);
  const purse = purseView(seat);
  const views = [
    header,
    scoreboard,
    stage,
    call,
    spotsView(seat, notice),
    dockView(seat, notice),
    purse,
  ];
  const page = el(
    "main",
    { class: "table" },
    el("div", { class: "cloth" }),
    views.map((view) => view.element),
    sheets.element,
  );
  fill(document.body, page, notice.voice);

  /** What lies under a sheet is taken out of the keyboard's way. */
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
    const { table, round } = seat.shown;
    set(page, {
      "data-mode": table.mode,
      "data-phase": round?.phase,
      "data-current": seat.current,
      "data-open": !seat.obstacle,
      "data-saved": !seat.slip.waiting,
    });
    for (const view of views) view.show();
  }
  seat.subscribe(() => (frame ||= requestAnimationFrame(draw)));
  // The room may come back from a restart without this table, which a fresh page then says.
  seat.socket.on("error", ({ code }) => code === "not_found" && location.reload());
  followCues(seat, notice, stage.celebrate);
  draw();

  void mountLate("../care/status.js", purse.careSlot, context);
  if (seat.shown.table.mode === "dealer")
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
