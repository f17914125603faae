import { chip } from "../art/chips.js";
import { icon } from "../art/icons.js";
import { smallHands } from "../art/small-cards.js";
import { timerRing } from "../art/timer.js";
import { el, fill, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toCents } from "../lib/money.js";
import { rangeText, resultText, tableName } from "../lib/names.js";
import { roadView } from "../roads/road.js";
import { roadGroup, tallyView } from "../roads/summary.js";
import { isFinished } from "../state/table-state.js";

/** @typedef {import("../state/table-state.js").TableState<LobbyEntry & Partial<Table>>} ListedTable */

/** @param {ListedTable} state @param {() => number} now the server's time */
export function tileView(state, now) {
  const { id, mode, players: playersAtFirst } = /** @type {LobbyEntry} */ (state.table);
  const solo = mode === "solo";
  const name = el("bdi");
  const range = el("span", { class: "tile-range" });
  const kind = el("span", { class: "tile-kind" });
  const players = el("span", { class: "tile-players" });
  const call = el("p", { class: "tile-call" });
  const scene = el("div", { class: "tile-scene" });
  const timer = timerRing(now);
  const roads = roadGroup(roadView("big"), tallyView());
  const element = el(
    "li",
    { class: "tile", "data-table": id, "data-mode": mode },
    el("h3", {}, el("a", { href: `/table/${id}` }, name, " ", range)),
    el("div", { class: "tile-felt" }, el("p", {}, kind, players), scene, timer.element, call),
    !solo && el("div", { class: "tile-roads" }, roads.elements),
  );

  function draw() {
    const { table, latestRound: round, totals } = state;
    const inPlay = round !== null && !isFinished(round);
    const running = inPlay || (table.status === "open" && !table.shuffling);
    const shown = running ? round : null;
    const betting = shown?.phase === "betting";
    set(element, {
      "data-variant": table.variant,
      "data-status": table.status,
      "data-phase": shown?.phase,
    });
    write(name, tableName(table));
    write(range, rangeText(table.limits.player));
    write(kind, kindText(table));
    write(call, callText(table, shown));
    timer.show(betting ? shown.closes_at : null, table.terms?.betting_seconds);
    if (solo) return fill(scene, table.terms?.chips.map((amount) => chip(toCents(amount))));
    const backs = [1, 2].map(() => el("i", { class: "card-back" }));
    fill(scene, shown?.player.cards.length ? smallHands(shown) : !betting && backs);
    fill(players, icon("players"), t("players", { count: totals?.players ?? playersAtFirst ?? 0 }));
    roads.show(state.roads);
  }

  draw();
  state.subscribe(draw);
  return element;
}

/** @param {TableEntry} table */
function kindText({ mode, dealer }) {
  return dealer ? t("dealt_by", { name: dealer }) : t(`lobby.kind.${mode}`);
}

/** @param {TableEntry & Partial<Table>} table @param {Round | null} round */
function callText({ mode, status, shuffling }, round) {
  if (round) return round.phase === "settled" ? resultText(round) : t(`phase.${round.phase}`);
  if (status !== "open") return t(`status.${status}`);
  if (shuffling) return t("shuffling");
  return mode === "solo" ? t("lobby.ready") : t("status.open");
}
