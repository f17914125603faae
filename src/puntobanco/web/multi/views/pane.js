// A pane is one table on the page: its name, roads, cards, call and main spots.

import { shareSize } from "../../lib/device/sizes.js";
import { el, set, svg, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { addressOf } from "../../lib/launch.js";
import { stopAll } from "../../lib/listeners.js";
import { rangeText, tableName } from "../../lib/names.js";
import { logShoes } from "../../parts/fairness-log.js";
import { tableTitle } from "../../parts/format.js";
import { kindText } from "../../parts/table-words.js";
import { tryMove } from "../../table/moves.js";
import { noticeView } from "../../table/views/notice.js";
import { followOwnCues } from "../cues.js";
import { boardView } from "./board.js";
import { callView } from "./call.js";
import { spotsView } from "./spots.js";

const OPEN = "m9.5 5.5 6.5 6.5-6.5 6.5";
const SWAP = "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4";

/**
 * This makes a move that Undo can take back, or says why not, and returns whether it was made.
 * @typedef {(whyNot: () => string, act: () => void) => boolean} Move
 */

/**
 * @param {import("../../table/state/model.js").TableModel} model
 * @param {object} page
 * @param {import("../state/model.js").MultiModel} page.multi
 * @param {import("../../lib/context.js").Context} page.context
 * @param {(text: string) => void} page.say reads a line out
 * @param {(id: string) => void} page.choose opens the chooser for this table's place
 */
export function paneView(model, { multi, context, say, choose }) {
  const { id } = model.state.table;
  const title = () => tableTitle(model.shown.table);
  const notice = paneNotice((text) => say(`${title()}: ${text}`));
  /** @type {Move} */
  function move(whyNot, act) {
    const made = tryMove(model, notice, whyNot, act);
    if (made) multi.recordMove(model);
    return made;
  }

  const name = el("bdi", { class: "pane-name" });
  const range = el("span", { class: "pane-range" });
  const kind = el("span", { class: "pane-kind" });
  const href = addressOf(`/table/${id}`);
  const link = el("a", { href }, name, " ", range, " ", kind, lineIcon(OPEN));
  const change = el("button", { class: "icon-button", onclick: () => choose(id) }, lineIcon(SWAP));
  const board = boardView(model, notice);
  const call = callView(model, notice, move);
  const spots = spotsView(model, notice, move, () => multi.chip);
  const element = el(
    "section",
    { class: "pane", "data-table": id },
    el("header", {}, el("h2", {}, link), change),
    board.elements,
    call.element,
    spots.elements,
  );
  shareSize(element, (width, height) => ({
    "data-wide": width >= 30,
    "data-roomy": width >= 38,
    "data-wide-spots": width >= 19,
    "data-tall": width < 30 && height >= 20,
  }));

  const ownContext = {
    ...context,
    get state() {
      return model.shown;
    },
    subscribe: model.subscribe,
  };
  const stop = stopAll(followOwnCues(model, notice, multi), logShoes(ownContext), call.stop);

  /** @param {boolean} offline */
  function show(offline) {
    const { table } = model.shown;
    const changeLabel = t("multi.change", { table: title() });
    set(element, {
      "aria-label": title(),
      "data-mode": table.mode,
      "data-variant": table.variant,
      "data-open": !model.blockedReason,
      "data-saved": !model.slip.waiting,
    });
    set(link, { title: title() });
    set(change, { "aria-label": changeLabel, title: changeLabel });
    write(name, tableName(table));
    write(range, rangeText(table.limits.player));
    write(kind, kindText(table));
    board.show();
    call.show(offline);
    spots.show();
  }

  function remove() {
    stop();
    element.remove();
  }

  return { element, link, show, remove };
}

/**
 * A notice may cover a small pane's cards, so a tap dismisses it.
 * @param {(text: string) => void} say
 * @returns {import("../../table/views/notice.js").Notice}
 */
function paneNotice(say) {
  const notice = noticeView();
  let taps = 0;
  notice.element.addEventListener("click", () => {
    taps += 1;
    notice.review();
  });
  return {
    ...notice,
    say,
    show(text, { holds = () => true, ...options } = {}) {
      const before = taps;
      notice.show(text, { ...options, holds: () => taps === before && holds() });
    },
  };
}

/** Only this page has these icons, so other pages need not load them. @param {string} d */
function lineIcon(d) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d }));
}
