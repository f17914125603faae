import { el, fill, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { duration } from "../../parts/format.js";

const SECONDS = [10, 15, 20, 30, 45, 60];

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export function mount(body, { model }) {
  const choices = [...new Set([...SECONDS, model.table.betting_seconds])].sort((a, b) => a - b);
  const buttons = choices.map((seconds) =>
    el("button", { onclick: () => model.commands.setPace(seconds) }, duration(seconds, "second", "short")),
  );
  const group = { class: "pace", role: "group", "aria-label": t("dealer.sheet.pace") };
  const how = el("p", {}, t("dealer.pace.how"));
  fill(body, el("div", { class: "stack" }, how, el("div", group, buttons)));

  function show() {
    buttons.forEach((button, index) => {
      const chosen = choices[index] === model.table.betting_seconds;
      set(button, { class: chosen ? "button primary" : "button", "aria-pressed": chosen });
    });
  }
  show();
  return model.subscribe(show);
}
