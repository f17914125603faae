import { el, fill, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api } from "../lib/net/api.js";
import { aside, download, prepareSheet } from "../parts/blocks.js";
import { tableTitle } from "../parts/format.js";
import { refetchOnChange } from "../parts/refetch.js";
import { fetchStills } from "../parts/still.js";
import { resultsKey } from "../state/results.js";
import { roundView } from "./history/round.js";

const PAGE = 20;
/** A still comes a moment after its result, so a page that was read at once looks once more. */
const STILL_DUE_MS = 5000;

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "history", "history/history.css");
  /** These are the ids of the last round on each newer page. @type {string[]} */
  let newer = [];
  /** @type {TableEntry[] | undefined} */
  let tables;
  let stillTimer = 0;
  const status = el("p", { class: "muted", role: "status" }, t("history.waiting"));
  const list = el("ol", { class: "past-rounds", tabindex: -1 });
  const foot = el("div", { class: "stack" });
  fill(content, status, list, foot);

  /** @param {string} label @param {string[] | false} cursors those of the page that it leads to */
  function pageButton(label, cursors) {
    const button = el("button", { class: "button", disabled: !cursors }, label);
    const onclick = () => {
      newer = cursors || [];
      list.focus({ preventScroll: true });
      content.scrollIntoView();
      refetch.again();
    };
    set(button, { onclick });
    return button;
  }

  async function fetch() {
    const cursors = newer;
    const before = cursors.length ? `&before=${cursors.at(-1)}` : "";
    tables ??= (await api("GET", "tables")).tables;
    // Asking for one round more than a page shows whether there is an older page.
    /** @type {{rounds: Round[]}} */
    const { rounds } = await api("GET", `rounds?limit=${PAGE + 1}${before}`);
    const stills = await fetchStills(rounds.filter(mayHaveStill));
    return { cursors, rounds: rounds.slice(0, PAGE), more: rounds.length > PAGE, stills };
  }

  /** @param {Round} round */
  function tableOf(round) {
    return tables?.find(({ id }) => id === round.table);
  }

  /** A retired table is not listed, and may have had a dealer. @param {Round} round */
  function mayHaveStill(round) {
    return (tableOf(round)?.mode ?? "dealer") === "dealer";
  }

  /** @param {Round} round */
  function awaitStill(round) {
    const age = context.socket.now() - Date.parse(round.finished_at ?? "");
    if (mayHaveStill(round) && age < STILL_DUE_MS) stillTimer = setTimeout(refetch.again, STILL_DUE_MS);
  }

  /** @param {Round} round */
  function nameOf(round) {
    const table = tableOf(round);
    return table ? tableTitle(table) : round.table;
  }

  const refetch = refetchOnChange(context, {
    key: () => resultsKey(context),
    keyCoversReconnects: true,
    fetch,
    show({ cursors, rounds, more, stills }) {
      clearTimeout(stillTimer);
      fill(status, !rounds.length && t("history.empty"));
      fill(list, rounds.map((round) => roundView(round, nameOf(round), stills.get(round.id))));
      if (!rounds.length) return fill(foot);
      if (!stills.has(rounds[0].id)) awaitStill(rounds[0]);
      const pageButtons = [
        pageButton(t("history.newer"), cursors.length > 0 && cursors.slice(0, -1)),
        pageButton(t("history.older"), more && [...cursors, rounds[PAGE - 1].id]),
      ];
      const csv = download(t("history.download"), "rounds.csv", "history.csv");
      const paged = more || cursors.length > 0;
      const { name } = context.state.account;
      const notes = [aside(t("history.note")), aside(t("history.ask_staff", { name }))];
      fill(foot, el("div", { class: "row" }, paged && pageButtons, csv), notes);
    },
    fail: (words) => fill(status, words),
  });
  return refetch.stop;
}
