// The room's tournaments stand above its tables. The section is hidden while there are none.

import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf, goTo } from "../lib/launch.js";
import { tableTitle } from "../parts/format.js";
import { enterForm } from "../tournament/entry.js";
import { planView } from "../tournament/plan.js";
import { byRelevance, summaryOf } from "../tournament/progress.js";
import { entryIn } from "../tournament/standing.js";
import { ignoreTaps } from "./ignore-taps.js";

/** @import { ServerState } from "../state/server-state.js" */

/** @param {ServerState} server which follows every table */
export function tournamentsView(server) {
  const list = el("ul");
  const title = el("h2", {}, t("tournament.title"));
  const header = el("header", {}, title, el("p", {}, t("tournament.text")));
  const element = el("section", { class: "table-group tournaments" }, header, list);
  /** @type {Map<string, ReturnType<typeof cardView>>} */
  let cards = new Map();

  function draw() {
    const all = [...server.tables.values()].flatMap(({ tournaments }) => tournaments);
    const shown = byRelevance(all).filter(({ status }) => status !== "cancelled");
    if (shown.map(({ id }) => id).join() !== [...cards.keys()].join()) {
      cards = new Map(shown.map((each) => [each.id, cards.get(each.id) ?? cardView(each, server)]));
      fill(list, [...cards.values()].map((card) => card.element));
      // A button with a buy-in must not appear under a finger that was aimed at something else.
      ignoreTaps(list);
    }
    element.hidden = !shown.length;
    for (const each of shown) cards.get(each.id)?.show(each);
  }

  draw();
  for (const source of [server, ...server.tables.values()]) source.subscribe(draw);
  return element;
}

/** @param {Tournament} first as it is now; its plan never changes @param {ServerState} server */
function cardView(first, server) {
  const path = `/table/${first.table}`;
  const [status, where, summary] = [el("p", { class: "eyebrow" }), el("bdi"), el("p")];
  const action = el("div", { class: "tournament-action" });
  const name = el("h3", {}, el("bdi", {}, first.name));
  const header = el("header", {}, icon("tournament"), el("div", {}, status, name, where));
  const foot = el("footer", {}, summary, action);
  const element = el("li", { class: "tournament-card" }, header, planView(first), foot);

  const showAction = whenChanged((/** @type {string} */ kind) => {
    if (kind === "enter") return fill(action, enterForm(first, () => goTo(path)));
    const link = { class: kind === "go" ? "button primary" : "button", href: addressOf(path) };
    if (kind === "results") link.href += "#tournament";
    fill(action, el("a", link, t(`tournament.${kind}`)));
  });

  /** @param {Tournament} tournament */
  function show(tournament) {
    const state = server.tables.get(tournament.table);
    const entry = entryIn(server.entries, tournament);
    const entered = entry && tournament.status === "open";
    set(element, { "data-status": tournament.status });
    write(status, t(entered ? "tournament.you_entered" : `tournament.status.${tournament.status}`));
    write(where, state ? tableTitle(state.table) : "");
    write(summary, summaryOf(tournament, state?.latestRound ?? null));
    showAction(actionOf(tournament, entry, server.account));
  }

  return { element, show };
}

/** @param {Tournament} tournament @param {Entry | null} entry @param {Account} account */
function actionOf({ status }, entry, { role }) {
  if (status === "finished") return "results";
  if (entry) return entry.out ? "watch" : "go";
  return status === "open" && role === "player" ? "enter" : "watch";
}
