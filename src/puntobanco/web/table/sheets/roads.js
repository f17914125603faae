import { whenChanged } from "../../lib/changes.js";
import { el, fill } from "../../lib/dom.js";
import { number, percent, t } from "../../lib/i18n.js";
import { betName } from "../../lib/names.js";
import { roadSign } from "../../roads/marks.js";
import { allRoads } from "../../roads/summary.js";

const COUNTED = /** @type {const} */ ([
  "player",
  "banker",
  "tie",
  "player_pair",
  "banker_pair",
  "natural",
]);

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, context) {
  const roads = allRoads({ scrolls: true });
  const rows = el("tbody");
  const statistics = el(
    "table",
    { class: "data-table" },
    el("caption", { class: "eyebrow" }, t("table.statistics")),
    rows,
  );
  const caution = el("p", { class: "muted" }, t("table.roads_predict_nothing"));
  fill(body, el("div", { class: "stack all-roads" }, roads.elements, legend(), statistics, caution));

  /** @param {string} name @param {number} count @param {string} [share] */
  const row = (name, count, share = "") =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      [number(count), share].map((text) => el("td", { class: "figure" }, text)),
    );

  const showCounts = whenChanged(
    /** @param {Roads["statistics"]} counts @param {number} [cardsLeft] */
    (counts, cardsLeft) => {
      const shares = COUNTED.map((name) =>
        row(
          name === "natural" ? t("natural") : betName(name),
          counts[name],
          percent(counts[name] / (counts.rounds || 1)),
        ),
      );
      fill(
        rows,
        row(t("table.rounds"), counts.rounds),
        shares,
        cardsLeft !== undefined && row(t("table.cards_left"), cardsLeft),
      );
    },
  );

  function show() {
    const { state } = context;
    roads.show(state.roads);
    // A shoe's roads stay beside its last round, when the table already has the next shoe.
    const shoe = state.table?.shoe?.id === state.roads?.shoe ? state.table?.shoe : null;
    if (state.roads) showCounts(state.roads.statistics, shoe?.cards_left);
  }
  show();
  return context.subscribe(show);
}

function legend() {
  /** @type {[string, import("../../roads/marks.js").Mark][]} */
  const marks = [
    [t("banker"), { winner: "banker" }],
    [t("player"), { winner: "player" }],
    [betName("banker_pair"), { winner: "banker", banker_pair: true }],
    [betName("player_pair"), { winner: "player", player_pair: true }],
    [t("tie"), { winner: "banker", ties: 1 }],
    [t("natural"), { winner: "player", natural: true }],
  ];
  const items = marks.map(([name, mark]) => el("li", {}, roadSign("big", mark), name));
  return el("ul", { class: "road-legend" }, items);
}
