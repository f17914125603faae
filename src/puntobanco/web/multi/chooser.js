// This sheet adds a table to the page, puts one in another's place, or removes one.

import { icon } from "../art/icons.js";
import { el, fill, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { api, explain } from "../lib/net/api.js";
import { tableTitle } from "../parts/format.js";
import { loadTableList, tableList } from "../parts/table-list.js";
import { sum } from "../state/stakes.js";
import { rememberChoice } from "./remember.js";
import { withTable } from "./state/choice.js";

/**
 * @param {HTMLElement} body
 * @param {import("../lib/context.js").Context} context
 * @param {import("./state/model.js").MultiModel} multi
 * @param {string} replaced the id of a table on the page, or "" to add one
 */
export async function mountChooser(body, context, multi, replaced) {
  await loadTableList();
  const old = multi.find(replaced);
  const title = old ? tableTitle(old.shown.table) : "";
  const problem = el("p", { class: "chooser-problem", role: "alert" });
  /** Only the latest press counts, and none once the sheet has closed. */
  let presses = 0;

  /** @param {string[]} ids @param {TableView[]} [views] */
  function apply(ids, views = []) {
    // Chips live on the server, so they play whether or not their table is in view.
    const left = old && !ids.includes(replaced) && !old.felt.resultShown ? sum(old.stakes) : 0;
    if (left) context.notify(t("multi.chips_stay", { table: title, amount: money(left) }));
    context.closeSheet();
    multi.show(ids, views);
    rememberChoice(ids);
  }

  /** @param {string} id */
  async function pick(id) {
    const press = ++presses;
    if (multi.find(id)) {
      if (old) apply(withTable(multi.ids, id, replaced));
      else write(problem, t("multi.shown_already"));
      return;
    }
    try {
      const view = await api("GET", `tables/${id}`);
      if (press === presses) apply(withTable(multi.ids, id, replaced), [view]);
    } catch (error) {
      write(problem, explain(error));
    }
  }

  const list = tableList(context, {
    control: ({ id, mode }) => (mode === "solo" ? null : el("button", { onclick: () => pick(id) })),
    shown: (id) => multi.find(id)?.shown ?? null,
    mark: t("multi.shown"),
  });
  const onclick = () => apply(multi.ids.filter((id) => id !== replaced));
  const head = el(
    "div",
    { class: "table-list-head" },
    el("p", {}, t("multi.replacing", { table: title })),
    el("button", { class: "button", onclick }, icon("close"), t("multi.remove")),
  );
  fill(body, problem, old && head, list.element);
  return () => {
    presses += 1;
    list.stop();
  };
}
