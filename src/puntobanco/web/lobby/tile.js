import { chip } from "../art/chips.js";
import { icon } from "../art/icons.js";
import { smallHands } from "../art/small-cards.js";
import { timerRing } from "../art/timer.js";
import { el, fill, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { toCents } from "../lib/money.js";
import { rangeText, tableName } from "../lib/names.js";
import { kindText, patternText, statusText } from "../parts/table-words.js";
import { roadView } from "../roads/road.js";
import { roadGroup, tallyView } from "../roads/summary.js";
import { isOnAir, listedRound } from "../state/listing.js";

/**
 * @param {import("../state/listing.js").ListedTable} state
 * @param {() => number} now the server's time
 */
export function tileView(state, now) {
  const { id, mode, players: playersAtFirst } = /** @type {LobbyEntry} */ (state.table);
  const solo = mode === "solo";
  const name = el("bdi");
  const range = el("span", { class: "tile-range" });
  const kind = el("span", { class: "tile-kind" });
  const players = el("span", { class: "tile-players" });
  const call = el("p", { class: "tile-call" });
  const pattern = el("p", { class: "tile-pattern" });
  const onAir = el("b", { class: "tile-on-air" }, t("tables.at_table"));
  const facts = el("p", {}, kind, onAir, players);
  const scene = el("div", { class: "tile-scene" });
  const timer = timerRing(now);
  const roads = roadGroup(roadView("big"), tallyView());
  const element = el(
    "li",
    { class: "tile", "data-table": id, "data-mode": mode },
    el("h3", {}, el("a", { href: addressOf(`/table/${id}`) }, name, " ", range)),
    el("div", { class: "tile-felt" }, facts, scene, timer.element, call),
    !solo && el("div", { class: "tile-roads" }, roads.elements, pattern),
  );

  function draw() {
    const { table, totals } = state;
    const shown = listedRound(state);
    const betting = shown?.phase === "betting";
    set(element, {
      "data-variant": table.variant,
      "data-status": table.status,
      "data-phase": shown?.phase,
    });
    write(name, tableName(table));
    write(range, rangeText(table.limits.player));
    write(kind, kindText(table));
    onAir.hidden = !isOnAir(table);
    write(call, statusText(table, shown));
    timer.show(betting ? shown.closes_at : null, table.terms?.betting_seconds);
    if (solo) return fill(scene, table.terms?.chips.map((amount) => chip(toCents(amount))));
    const backs = [1, 2].map(() => el("i", { class: "card-back" }));
    fill(scene, shown?.player.cards.length ? smallHands(shown) : !betting && backs);
    fill(players, icon("players"), t("players", { count: totals?.players ?? playersAtFirst ?? 0 }));
    roads.show(state.roads);
    write(pattern, patternText(table, state.roads));
  }

  draw();
  state.subscribe(draw);
  return element;
}
