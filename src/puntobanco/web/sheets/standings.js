// This sheet ranks the room's players by their net result, and ends on the podium.

import { el, fill, write } from "../lib/dom.js";
import { dateTime, list, t } from "../lib/i18n.js";
import { api } from "../lib/net/api.js";
import { aside, prepareSheet } from "../parts/blocks.js";
import { tableTitle } from "../parts/format.js";
import { refetchOnChange } from "../parts/refetch.js";
import { leaderboardView } from "../ranking/leaderboard.js";
import { podiumView } from "../ranking/podium.js";
import { loadRanking, standingsRanking } from "../ranking/ranking.js";

/** No message tells of rounds at other tables, or of the standings' end. */
const REFRESH_MS = 10_000;

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const [content] = await Promise.all([prepareSheet(body, "ranking"), loadRanking()]);
  const fault = el("p", { class: "error", role: "status" });
  const title = el("h3");
  const [podium, leaderboard] = [podiumView(), leaderboardView()];
  const [note, scope] = [el("p"), aside()];
  fill(content, fault, title, podium.element, note, leaderboard.element, scope);
  /** @type {LobbyEntry[]} */
  let tables = [];

  async function fetch() {
    /** @type {Standings} */
    const standings = await api("GET", "standings");
    if (standings.tables && !tables.length) ({ tables } = await api("GET", "tables"));
    return standings;
  }

  /** @param {Standings} standings */
  function show(standings) {
    const ranking = standingsRanking(standings);
    write(fault, "");
    write(title, standings.until ? t("ranking.final") : "");
    podium.show(standings.until ? ranking : { rows: [], total: 0 });
    write(note, noteOf(standings));
    leaderboard.element.hidden = !standings.count;
    leaderboard.show(ranking);
    write(scope, scopeOf(standings, tables));
  }

  const reads = refetchOnChange(context, {
    key: () => context.state.roads?.through ?? null,
    fetch,
    show,
    fail: (words) => write(fault, words),
  });
  const timer = setInterval(() => document.hidden || reads.again(), REFRESH_MS);
  return () => {
    clearInterval(timer);
    reads.stop();
  };
}

/** @param {Standings} standings */
function noteOf({ since, until, count, own }) {
  if (!since) return t("ranking.off");
  if (!count) return t("ranking.nobody");
  if (own) return t("ranking.own_place", { place: own.place, count });
  return until ? "" : t("ranking.no_place");
}

/** Says which rounds count. @param {Standings} standings @param {LobbyEntry[]} all */
function scopeOf({ since, until, tables }, all) {
  if (!since) return "";
  const times = { since: dateTime(since), until: until ? dateTime(until) : "" };
  const names = all.filter(({ id }) => tables?.includes(id)).map(tableTitle);
  const where = names.length ? t("ranking.tables", { tables: list(names) }) : "";
  return `${t(until ? "ranking.between" : "ranking.since", times)} ${where}`.trim();
}
