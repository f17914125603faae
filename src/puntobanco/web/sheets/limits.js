import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { betName, tiedOn } from "../lib/names.js";
import { aside, figuresTable, prepareSheet } from "../parts/blocks.js";
import { redrawOnChange } from "../parts/refetch.js";

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "odds");
  return redrawOnChange(
    context,
    () => context.state.table?.limits,
    () => fill(content, context.state.table && limitsView(context.state.table)),
  );
}

/** It needs the words of `odds`. @param {Table} table */
export function limitsView({ limits }) {
  /** @param {string} name @param {{min: string, max: string}} range */
  const row = (name, { min, max }) => [name, ...[min, max].map((a) => money(a, { short: true }))];
  /** The ten Egalité spots share one row. @type {Map<string, string[]>} */
  const rows = new Map();
  for (const [bet, range] of Object.entries(limits)) {
    const name = tiedOn(bet) === undefined ? betName(bet) : t("odds.each_egalite");
    rows.set(name, row(name, range));
    const beside = "min_beside_hand" in range && range.min_beside_hand;
    if (beside && beside !== range.min) {
      rows.set("beside", row(t("odds.tie_beside"), { ...range, min: beside }));
    }
  }
  const headings = [t("odds.bet"), t("odds.minimum"), t("odds.maximum")];
  return el(
    "div",
    { class: "stack" },
    figuresTable(headings, [...rows.values()]),
    aside(t("odds.limits_note")),
  );
}
