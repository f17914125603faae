// This sheet shows the shoe in play, takes the player's seed, and checks finished shoes.

import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api, explain } from "../lib/net/api.js";
import { aside, bulletList, callout, fold, prepareSheet, section } from "../parts/blocks.js";
import { tableTitle } from "../parts/format.js";
import { choice, form } from "../parts/forms.js";
import { refetchOnChange } from "../parts/refetch.js";
import { presentView } from "./fairness/present.js";
import { exact, shoeView } from "./fairness/shoes.js";
import { canCompute } from "./fairness/shuffle.js";

/** @import { Context } from "../lib/context.js" */

const PAGE = 10;

/** @param {HTMLElement} body @param {Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "fairness", "fairness/fairness.css");
  const atTable = el("div", { class: "fair-table" });
  const steps = ["commit", "seed", "reveal"].map((step) => t(`fairness.step.${step}`));
  fill(
    content,
    el("p", {}, t("fairness.intro")),
    atTable,
    fold(t("fairness.how"), bulletList(steps)),
    section(t("fairness.not_proved"), aside(t("fairness.not_proved.text"))),
  );
  const { table } = context.state;
  if (table) return showTable(atTable, table, context);

  let stop = () => {};
  try {
    const picker = await tablePicker((chosen) => {
      stop();
      stop = showTable(atTable, chosen, context);
    });
    atTable.before(picker);
  } catch (error) {
    fill(atTable, callout(explain(error), "bad"));
  }
  return () => stop();
}

/**
 * Starts on the table in `?table=`, or else the one last played at.
 * @param {(table: TableEntry) => void} onChoice
 */
async function tablePicker(onChoice) {
  /** @type {[{tables: TableEntry[]}, {rounds: {table: string}[]}]} */
  const [{ tables }, { rounds }] = await Promise.all([
    api("GET", "tables"),
    api("GET", "rounds?limit=1"),
  ]);
  const { element, input } = choice(
    t("fairness.table"),
    tables.map((table) => [table.id, tableTitle(table)]),
  );
  const wanted = new URLSearchParams(location.search).get("table") ?? rounds[0]?.table;
  if (tables.some(({ id }) => id === wanted)) input.value = wanted;
  input.addEventListener("change", () => onChoice(tables[input.selectedIndex]));
  onChoice(tables[input.selectedIndex]);
  return element;
}

/** @param {HTMLElement} place @param {TableEntry} table @param {Context} context */
function showTable(place, { id, mode }, context) {
  if (mode === "dealer") {
    fill(place, callout(t("fairness.real_cards"), "warning"));
    return () => {};
  }
  const present = presentView(id, () => refetch.again());
  const past = pastView(id);
  const failure = el("p", { class: "error", role: "status" });
  fill(place, failure, present.element, past.element);
  const refetch = refetchOnChange(context, {
    key() {
      const shoe = context.state.table?.shoe;
      return [shoe?.id, shoe?.client_seed, shoe?.ended_at];
    },
    fetch: () => Promise.all([api("GET", `tables/${id}`), shoesOf(id)]),
    /** @param {[TableView, ShoeSummary[]]} answers */
    show([view, shoes]) {
      fill(failure);
      present.show(view);
      past.showLatest(shoes);
    },
    fail: (words) => fill(failure, words),
  });
  return refetch.stop;
}

/** @param {string} table @param {string} [before] @returns {Promise<ShoeSummary[]>} */
async function shoesOf(table, before) {
  const query = before ? `&before=${before}` : "";
  return (await api("GET", `tables/${table}/shoes?limit=${PAGE}${query}`)).shoes;
}

/** A shoe's entry is made once, so its verdict stays while the list grows. @param {string} table */
function pastView(table) {
  const list = el("ul", { class: "past-shoes" });
  const none = aside(t("fairness.none_yet"));
  /** @type {Set<string>} */
  const listed = new Set();
  let oldest = "";

  /** @param {ShoeSummary[]} shoes */
  function entries(shoes) {
    const added = shoes.filter((shoe) => shoe.server_seed && !listed.has(shoe.id));
    for (const { id } of added) listed.add(id);
    none.hidden = listed.size > 0;
    return added.map((shoe) => shoeView(shoe, shoes[shoes.indexOf(shoe) + 1]?.id));
  }

  /** @param {ShoeSummary[]} shoes */
  function showOlder(shoes) {
    list.append(...entries(shoes));
    oldest = shoes.at(-1)?.id ?? oldest;
    older.hidden = shoes.length < PAGE;
  }

  const submit = async () => showOlder(await shoesOf(table, oldest));
  const older = form({ label: t("fairness.older"), kind: "", submit });
  older.hidden = none.hidden = true;
  const command = exact("puntobanco verify shoe.json");
  const useCommand = !canCompute() && callout(t("fairness.insecure"), "warning", command);
  return {
    element: section(t("fairness.past"), useCommand, none, list, older),
    /** @param {ShoeSummary[]} shoes */
    showLatest: (shoes) => (oldest ? list.prepend(...entries(shoes)) : showOlder(shoes)),
  };
}
