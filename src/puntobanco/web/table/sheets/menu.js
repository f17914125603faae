import { icon } from "../../art/icons.js";
import { canFillScreen, isFullScreen, setFullScreen } from "../../lib/device/full-screen.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { launch } from "../../lib/launch.js";

const SHEETS = /** @type {const} */ ([
  "tables",
  "tournament",
  "standings",
  "help",
  "limits",
  "odds",
  "roads",
  "jackpot",
  "history",
  "fairness",
  "account",
  "care",
  "settings",
  "install",
]);

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, { state, openSheet, closeSheet }) {
  const installed = matchMedia("(display-mode: standalone)").matches;
  const leftOut = [
    !state.tournaments?.length && "tournament",
    !state.room.standings && "standings",
    !state.table?.meter && "jackpot",
    (installed || launch) && "install",
  ];
  const offered = SHEETS.filter((name) => !leftOut.includes(name));
  const buttons = offered.map((name) =>
    el("button", { onclick: () => openSheet(name) }, icon(name), t(`sheet.${name}`)),
  );
  const more = [canFillScreen && fullScreenButton(closeSheet), launch?.coins?.menuItem()];
  fill(body, el("div", { class: "menu" }, buttons, more));
}

/** @param {() => void} done */
function fullScreenButton(done) {
  const on = isFullScreen();
  const label = t(on ? "settings.full_screen.leave" : "settings.full_screen");
  return el("button", { onclick: () => setFullScreen(!on).then(done) }, icon("fullScreen"), label);
}
