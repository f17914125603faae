// The help is written from this table's own terms, so that it always matches the game.

import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { bulletList, fold, prepareSheet } from "../parts/blocks.js";
import { redrawOnChange } from "../parts/refetch.js";
import { cardValues, thirdCard } from "./help/cards.js";
import { betting, closing, switchedOff, theShoe } from "./help/flow.js";
import { pays } from "./help/pays.js";
import { limitsView } from "./limits.js";

/** @import { Child } from "../lib/dom.js" */

const NOTES = ["rounding", "disconnection", "malfunction", "correction", "video", "expiry", "credits"];
const KEYS = { Tab: "move", "← →": "chips", Enter: "add", Delete: "take_back", Esc: "close" };

/** @type {Record<string, (table: Table) => Child | Child[]>} */
const TOPICS = {
  game: cardValues,
  flow: betting,
  bets: pays,
  limits: limitsView,
  third: thirdCard,
  shoe: theShoe,
  closing,
  roads: () => bulletList(["nothing", "bead", "big", "derived"].map((key) => t(`help.roads.${key}`))),
  keyboard,
  notes: () => bulletList(NOTES.map((note) => t(`help.notes.${note}`))),
};

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const [content] = await Promise.all([prepareSheet(body, "help", "help/help.css"), loadWords("odds")]);
  const topics = Object.entries(TOPICS).map(([name, write]) => {
    const place = el("div", { class: "stack" });
    return { write, place, element: fold(t(`help.${name}`), place) };
  });
  topics[0].element.open = true;
  fill(content, el("div", { class: "help" }, topics.map((topic) => topic.element)));

  /** The edge guard closes different bets each round, so those are left out to spare a redraw. */
  function rules() {
    const { table } = context.state;
    if (!table) return null;
    return [{ ...table.terms, closed: switchedOff(table) }, table.limits, table.shoe?.id, table.decks];
  }
  return redrawOnChange(context, rules, () => {
    const { table } = context.state;
    for (const { write, place } of topics) fill(place, table && write(table));
  });
}

function keyboard() {
  const rows = Object.entries(KEYS).flatMap(([key, use]) => [
    el("dt", {}, el("kbd", { dir: "ltr" }, key)),
    el("dd", {}, t(`help.key.${use}`)),
  ]);
  return el("dl", { class: "keys" }, rows);
}
