import { cardFace } from "../art/cards.js";
import { chip } from "../art/chips.js";
import { icon } from "../art/icons.js";
import { meterView } from "../art/meter.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { SheetHost } from "../lib/sheet.js";

/** @import { Context } from "../lib/context.js" */
/** @import { ListedTable } from "../state/listing.js" */

/** @param {ListedTable[]} tables @param {Context} context */
export function heroView(tables, context) {
  const progressive = tables.find(({ table }) => table.meter !== null);
  const promises = /** @type {const} */ (["odds", "fairness"]).map((name) =>
    el("li", {}, icon(name), t(`lobby.promise.${name}`)),
  );
  const words = el(
    "div",
    { class: "hero-words" },
    el("h1", {}, t("lobby.welcome")),
    el("ul", {}, promises),
  );
  const picture = el(
    "div",
    { class: "hero-picture", "aria-hidden": true },
    ["KS", "9D"].map(cardFace),
    [pile(100_00, 5), pile(25_00, 6), pile(5_00, 3)],
  );
  const jackpot = progressive && jackpotView(progressive, context);
  return el("section", { class: "hero" }, words, picture, jackpot);
}

/** @param {number} cents @param {number} length */
function pile(cents, length) {
  const chips = Array.from({ length }, (_, level) => el("span", { "--level": level }, chip(cents)));
  return el("span", { class: "chip-stack" }, chips);
}

/** @param {ListedTable} progressive @param {Context} context */
function jackpotView(progressive, context) {
  const { id } = progressive.table;
  const meter = meterView();
  const state = { ...context.state };
  const sheets = new SheetHost({ ...context, state, subscribe: progressive.subscribe });
  document.body.append(sheets.element);
  const onclick = () => sheets.open("jackpot");
  const prizes = el("button", { class: "button", onclick }, t("lobby.prizes"));

  function draw() {
    const { table } = progressive;
    if (table.meter === null) return;
    // The sheet needs the table's terms, which only the socket brings.
    if (table.terms) state.table = /** @type {Table} */ (table);
    prizes.disabled = !state.table;
    meter.show(table.meter);
  }
  draw();
  progressive.subscribe(draw);
  const href = addressOf(`/table/${id}`);
  const play = el("a", { class: "button primary", href }, t("lobby.play_for_it"));
  return el(
    "div",
    { class: "hero-jackpot" },
    el("h2", {}, icon("jackpot"), t("lobby.jackpot")),
    meter.element,
    el("div", { class: "row" }, play, prizes),
  );
}
