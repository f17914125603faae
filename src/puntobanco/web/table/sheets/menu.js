import { icon } from "../../art/icons.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

const SHEETS = /** @type {const} */ ([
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
]);

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, { state, openSheet }) {
  const offered = SHEETS.filter((name) => name !== "jackpot" || state.table?.meter);
  const buttons = offered.map((name) =>
    el("button", { onclick: () => openSheet(name) }, icon(name), t(`sheet.${name}`)),
  );
  fill(body, el("div", { class: "menu" }, buttons));
}
