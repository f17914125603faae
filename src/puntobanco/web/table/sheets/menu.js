import { icon } from "../../art/icons.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

const SHEETS = /** @type {const} */ ([
  "tables",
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
  const leftOut = [!state.table?.meter && "jackpot", installed && "install"];
  const offered = SHEETS.filter((name) => !leftOut.includes(name));
  const buttons = offered.map((name) =>
    el("button", { onclick: () => openSheet(name) }, icon(name), t(`sheet.${name}`)),
  );
  fill(body, el("div", { class: "menu" }, buttons, fullScreenButton(closeSheet)));
}

/* eslint-disable no-restricted-properties -- The button is left out where these are missing. */
/** An iPhone has no full screen for pages. @param {() => void} done */
function fullScreenButton(done) {
  if (!document.fullscreenEnabled) return null;
  const on = document.fullscreenElement !== null;
  function onclick() {
    const change = on ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    void change.catch(() => {}).then(done);
  }
  const label = t(on ? "settings.full_screen.leave" : "settings.full_screen");
  return el("button", { onclick }, icon("fullScreen"), label);
}
