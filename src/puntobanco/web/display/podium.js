// When a tournament or the standings end, the podium covers the TV's picture and hands.

import { el, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { podiumView } from "../ranking/podium.js";
import { standingsRanking, tournamentRanking } from "../ranking/ranking.js";

/** The last round's cards are left in view for this long. */
const WAITS_MS = 4000;
/** After this long the podium is hidden, as soon as somebody bets again. */
const STAYS_MS = 60_000;
const MAX_NAMES = 12;

/** @param {() => number} now the server's time @param {() => void} redraw */
export function endingView(now, redraw) {
  const title = el("h2", { dir: "auto" });
  const podium = podiumView(MAX_NAMES);
  const element = el("section", { class: "tv-podium", hidden: true }, title, podium.element);
  /** An ending at or before this time is no longer shown. */
  let passed = 0;
  let timer = 0;

  /**
   * @param {Tournament[]} tournaments
   * @param {Standings | null} standings
   * @param {boolean} betsDown whether anybody has bet on the round in play
   */
  function show(tournaments, standings, betsDown) {
    const ending = latestEnding(tournaments, standings);
    const age = now() - (ending?.at ?? 0);
    const running = tournaments.some(({ status }) => status === "running");
    if (ending && (running || (betsDown && age > STAYS_MS))) passed = ending.at;
    clearTimeout(timer);
    if (age < WAITS_MS) timer = setTimeout(redraw, WAITS_MS - age);
    element.hidden = !ending || ending.at <= passed || age < WAITS_MS;
    if (!ending || element.hidden) return;
    write(title, ending.title);
    set(title, { "--letters": ending.title.length });
    podium.show(ending.ranking);
  }

  return { element, show };
}

/** @param {Tournament[]} tournaments @param {Standings | null} standings */
function latestEnding(tournaments, standings) {
  const endings = tournaments
    .filter(({ status }) => status === "finished")
    .map((each) => ({ title: each.name, ranking: tournamentRanking(each), time: each.ended_at }));
  if (standings?.until && standings.count) {
    const { until: time } = standings;
    endings.push({ title: t("ranking.final"), ranking: standingsRanking(standings), time });
  }
  const timed = endings.map((each) => ({ ...each, at: Date.parse(each.time ?? "") }));
  return timed.sort((a, b) => b.at - a.at).at(0);
}
