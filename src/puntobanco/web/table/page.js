// The page lays its views out, and redraws them at most once a frame.

import { el, fill, loadStyles, set } from "../lib/dom.js";
import { hasWords, loadWords } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { loadSheet, SheetHost } from "../lib/sheet.js";
import { followCues } from "./cues.js";
import { keepPlace } from "./keep-place.js";
import { bandView } from "./people/band.js";
import { chatterView } from "./people/chatter.js";
import { balanceView } from "./views/balance.js";
import { callView } from "./views/call.js";
import { dockView } from "./views/dock.js";
import { headerView } from "./views/header.js";
import { noticeView } from "./views/notice.js";
import { scoreboardView } from "./views/scoreboard.js";
import { sidePanelView } from "./views/side-panel.js";
import { spotsView } from "./views/spots.js";
import { stageView } from "./views/stage.js";

/** @import { Context } from "../lib/context.js" */

const OWN_SHEETS = ["menu", "roads", "settings", "install"];
/** On a phone these sheets leave the spots in view. The others take the whole screen. */
const HALF_SHEETS = ["chat", "roads"];
/** In a wide but low window the roads have more room in their own column than on the felt. */
const LOW_WINDOW = matchMedia("(min-width: 960px) and (min-height: 560px) and (max-height: 699px)");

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
    load: (name) => (OWN_SHEETS.includes(name) ? loadOwnSheet(name) : loadSheet(name)),
    onChange: draw,
  });

  const header = headerView(model, context);
  const scoreboard = scoreboardView(model, context);
  const stage = stageView(model);
  const call = callView(model, notice, context);
  const balance = balanceView(model);
  const shared = model.shown.table.mode !== "solo";
  const band = shared ? bandView(model, context, notice) : null;
  const views = [
    header,
    ...(band ? [band] : []),
    sidePanelView(model),
    scoreboard,
    stage,
    call,
    ...(shared ? [chatterView(context)] : []),
    spotsView(model, notice),
    dockView(model, notice),
    balance,
  ];
  const page = el(
    "main",
    { class: "table", "data-shared": shared },
    el("div", { class: "cloth" }),
    views.map((view) => view.element),
    sheets.element,
  );
  fill(document.body, page, notice.liveRegion);

  let frame = 0;
  function draw() {
    frame = 0;
    const { round, table } = model.shown;
    const dealt = round?.phase === "dealing" || Boolean(round?.player.cards.length);
    const shuffling = table.shuffling && !round;
    const picture = stage.videoSlot.hasAttribute("data-playing");
    set(page, {
      "data-picture": picture,
      "data-roads-on-felt": !dealt && !shuffling && !picture && !LOW_WINDOW.matches,
      "data-cards-out": dealt,
      "data-sheet": sheets.name || null,
      "data-sheet-size": sheets.name ? (HALF_SHEETS.includes(sheets.name) ? "half" : "full") : null,
      "data-current": model.state.current,
      "data-open": !model.blockedReason,
      "data-saved": !model.slip.waiting,
    });
    for (const view of views) view.show();
    set(page, { "data-asides": stage.hasAsides() });
  }
  model.subscribe(() => (frame ||= requestAnimationFrame(draw)));
  new MutationObserver(draw).observe(stage.videoSlot, { attributeFilter: ["data-playing"] });
  LOW_WINDOW.addEventListener("change", draw);
  // The server may restart without this table, and a reloaded page then says so.
  model.socket.on("error", ({ code }) => code === "not_found" && location.reload());
  const sheetBefore = keepPlace(model, sheets);
  followCues(model, notice, stage.celebrate);
  draw();

  void mountLate("../care/status.js", balance.statusSlot, context);
  if (model.shown.table.mode === "dealer")
    void mountLate("../video/stage.js", stage.videoSlot, context);
  /** @param {import("./views/celebration.js").Prize} ending */
  function showEnding(ending) {
    notice.say([ending.title, ending.figure, ending.detail].join(". "));
    void stage.celebrate(ending);
  }
  const stopWaiting = model.subscribe(() => {
    if (!band || !model.state.tournaments.length) return;
    stopWaiting();
    void mountLate("../tournament/at-table.js", band.tournamentSlot, context, showEnding);
  });
  const asked = location.hash.slice(1) || sheetBefore;
  if (hasWords(`sheet.${asked}`)) context.openSheet(asked);
  history.replaceState(history.state, "", location.pathname + location.search);
  launch?.attach(context, header.element, () => [model]);
}

/** @param {string} name */
async function loadOwnSheet(name) {
  const parts = [loadStyles("table/sheets/contents.css"), loadWords("settings")];
  const [sheet] = await Promise.all([import(`./sheets/${name}.js`), ...parts]);
  return sheet;
}

/**
 * Play goes on without a part that could not be fetched.
 * @param {string} path
 * @param {HTMLElement} element
 * @param {Context} context
 * @param {...unknown} more
 */
async function mountLate(path, element, context, ...more) {
  const part = await import(path).catch(() => null);
  await part?.mount(element, context, ...more);
}
