// This sheet has the table's tournaments: their plans, the button to enter, and the standings.

import { whenChanged } from "../lib/changes.js";
import { el, fill, write } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { aside, bulletList, callout, fold, prepareSheet } from "../parts/blocks.js";
import { leaderboardView } from "../ranking/leaderboard.js";
import { podiumView } from "../ranking/podium.js";
import { loadRanking, tournamentRanking } from "../ranking/ranking.js";
import { enterForm, withdrawForm } from "../tournament/entry.js";
import { planView } from "../tournament/plan.js";
import { byRelevance, progressOf, summaryOf } from "../tournament/progress.js";
import { entryIn } from "../tournament/standing.js";

/** @import { Context, Shown } from "../lib/context.js" */

const RULES = ["stack", "hand", "out", "places"];
/** A longer leaderboard keeps the leaders, the viewer and those near the cut. */
const MAX_LINES = 24;

/** @param {HTMLElement} body @param {Context} context */
export async function mount(body, context) {
  const [content] = await Promise.all([prepareSheet(body, "tournament"), loadRanking()]);
  const rules = bulletList(RULES.map((rule) => t(`tournament.rule.${rule}`)));
  const help = fold(t("sheet.help"), rules);
  /** @type {Map<string, ReturnType<typeof tournamentView>>} */
  let views = new Map();

  const layOut = whenChanged((/** @type {string[]} */ ids) => {
    views = new Map(ids.map((id) => [id, views.get(id) ?? tournamentView()]));
    const sections = [...views.values()].map(({ element }) => element);
    fill(content, ids.length ? sections : aside(t("tournament.none")), help);
  });

  function draw() {
    const tournaments = byRelevance(context.state.tournaments ?? []);
    layOut(tournaments.map(({ id }) => id));
    for (const each of tournaments) views.get(each.id)?.show(each, context.state);
  }
  draw();
  return context.subscribe(draw);
}

function tournamentView() {
  const [name, summary, cut] = [el("bdi"), el("p"), aside()];
  const [podium, leaderboard] = [podiumView(), leaderboardView()];
  const [offer, entrants, plan] = [el("div", { class: "stack" }), aside(), el("div")];
  const header = el("header", {}, el("h3", {}, name), summary, cut);
  const element = el("section", { class: "stack" });
  let latest = /** @type {Tournament | null} */ (null);

  // This is drawn only when the player's own part changes, so that no button goes mid-tap.
  const layOut = whenChanged((/** @type {Entry["status"]} */ status, /** @type {boolean?} */ entered) => {
    if (!latest) return;
    fill(plan, planView(latest));
    if (entered) fill(offer, callout(t("tournament.you_entered"), "good"), withdrawForm(latest));
    else fill(offer, entered === false && enterForm(latest));
    const parts = {
      open: [plan, offer, entrants],
      running: [leaderboard.element, plan],
      finished: [podium.element, leaderboard.element],
    };
    fill(element, header, status !== "cancelled" && parts[status]);
  });

  /** @param {Tournament} tournament @param {Shown} state */
  function show(tournament, { entries, account, round }) {
    const { status, standings } = (latest = tournament);
    const entry = entryIn(entries, tournament);
    layOut(status, account.role === "player" ? Boolean(entry) : null);
    write(name, tournament.name);
    write(summary, summaryOf(tournament, round));
    write(cut, status === "running" ? progressOf(tournament, round).cut : "");
    write(entrants, list(standings.map((each) => each.name)));
    const own = entry && { ...entry, user: account.id, name: account.name };
    const ranking = tournamentRanking(tournament, round, own);
    leaderboard.show(ranking, MAX_LINES);
    podium.show(ranking);
  }

  return { element, show };
}
