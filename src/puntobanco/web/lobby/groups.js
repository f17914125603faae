// The tables are listed in groups, whose order follows the dealers as they come and go.

import { icon } from "../art/icons.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { ignoreTaps } from "./ignore-taps.js";
import { groupTables } from "../state/listing.js";
import { tileView } from "./tile.js";

/** The order changes only after the player has left the page alone for this long. */
const IDLE_MS = 2000;
const RETRY_MS = 250;

/** @param {import("../state/listing.js").ListedTable[]} states @param {() => number} now */
export function groupsView(states, now) {
  const tiles = new Map(states.map((state) => [state.table.id, tileView(state, now)]));
  const sharedCount = states.filter(({ table }) => table.mode !== "solo").length;
  const list = el("div", { class: "table-groups" });
  const isBusy = watchActivity(list);
  let order = "";
  let timer = 0;

  function arrange() {
    clearTimeout(timer);
    const groups = groupTables(states.map(({ table }) => table));
    const wanted = groups.flatMap(({ tables }) => tables.map(({ id }) => id)).join();
    if (wanted === order) return;
    if (order && isBusy()) return void (timer = setTimeout(arrange, RETRY_MS));
    if (order) ignoreTaps(list);
    order = wanted;
    const focused = document.activeElement;
    const sections = groups.map(({ mode, tables }) => {
      const key = `tables.group.${mode}`;
      const header = el("header", {}, el("h2", {}, t(key)), el("p", {}, t(`${key}.text`)));
      const items = el("ul", {}, tables.map(({ id }) => tiles.get(id)));
      return el("section", { class: "table-group", "data-mode": mode }, header, items);
    });
    fill(list, sections);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  arrange();
  for (const state of states) state.subscribe(arrange);
  const note = el("p", {}, t("tables.patterns_predict_nothing"));
  const href = addressOf("/multi");
  const multi = el("a", { class: "button", href }, icon("tables"), t("tables.multi"));
  const intro = el("div", { class: "tables-intro" }, sharedCount > 1 && multi, note);
  return el("div", {}, sharedCount > 0 && intro, list);
}

/**
 * Returns a test of whether the player may be about to press a tile.
 * @param {HTMLElement} list
 */
function watchActivity(list) {
  let activeAt = -Infinity;
  let touching = false;
  const options = { capture: true, passive: true };
  for (const type of ["pointerdown", "pointermove", "pointerup", "scroll", "keydown"]) {
    addEventListener(type, () => (activeAt = performance.now()), options);
  }
  // A pointer is cancelled when it starts to scroll, but its touch lasts until the finger lifts.
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    addEventListener(type, (event) => (touching = event.touches.length > 0), options);
  }
  // A touch screen leaves :hover on whatever was tapped last.
  const hovering = () => matchMedia("(hover: hover)").matches && list.querySelector(".tile:hover");
  return () => touching || Boolean(hovering()) || performance.now() - activeAt < IDLE_MS;
}
