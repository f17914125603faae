// The TV shows who has entered a tournament, and then its leaderboard.

import { whenChanged } from "../lib/changes.js";
import { el, fill, set, write } from "../lib/dom.js";
import { fitText } from "../lib/fit.js";
import { t } from "../lib/i18n.js";
import { leaderboardView } from "../ranking/leaderboard.js";
import { tournamentRanking } from "../ranking/ranking.js";
import { planView } from "../tournament/plan.js";
import { progressOf } from "../tournament/progress.js";

/** This is the height of a leaderboard's line in em, as contest.css sets it. */
const LINE_EM = 1.9;

/** @param {() => void} redraw called when the leaderboard's room changes */
export function tournamentView(redraw) {
  const name = el("h2", { dir: "auto" });
  const [stage, cut] = [el("p", { class: "tv-progress" }), el("p", { class: "tv-cut" })];
  const leaderboard = leaderboardView();
  const body = el("div", { class: "tv-tournament-body" });
  const element = el("section", { class: "tv-tournament" }, name, stage, cut, body);
  new ResizeObserver(redraw).observe(body);

  const count = el("h2");
  const names = fitText(el("ul"));
  const entrants = el("section", { class: "tv-entrants" }, count, names);
  const showNames = whenChanged((/** @type {string[]} */ all) =>
    fill(names, all.map((each) => el("li", { dir: "auto" }, each))),
  );

  let laidOut = "";
  /** @param {Tournament | null} tournament @param {Round | null} round */
  function show(tournament, round) {
    element.hidden = !tournament;
    entrants.hidden = tournament?.status !== "open";
    if (!tournament) return;
    const { id, status, standings } = tournament;
    const open = status === "open";
    if (laidOut !== `${id} ${open}`) fill(body, open ? planView(tournament) : leaderboard.element);
    laidOut = `${id} ${open}`;
    const progress = status === "running" ? progressOf(tournament, round) : null;
    write(name, tournament.name);
    set(name, { "--letters": tournament.name.length });
    write(stage, progress ? `${progress.stage} · ${progress.left}` : t(`tournament.status.${status}`));
    write(cut, progress?.cut ?? "");
    set(cut, { "data-urgent": progress?.urgent });
    if (open) {
      write(count, t("tournament.entered", { count: tournament.entrants }));
      // The newest come first, since they are the ones who look for their names.
      showNames(standings.map((each) => each.name).reverse());
    } else {
      const lines = body.clientHeight / (parseFloat(getComputedStyle(body).fontSize) * LINE_EM);
      leaderboard.show(tournamentRanking(tournament, round), Math.floor(lines));
    }
  }

  return { element, entrants, show };
}
