import { whenChanged } from "../lib/changes.js";
import { el, fill } from "../lib/dom.js";
import { number, percent, t } from "../lib/i18n.js";
import { betName } from "../lib/names.js";

const COUNTED = /** @type {const} */ ([
  "player",
  "banker",
  "tie",
  "player_pair",
  "banker_pair",
  "natural",
]);

/** The view needs the words of the area `table`. */
export function statisticsView() {
  const rows = el("tbody");
  const caption = el("caption", { class: "eyebrow" }, t("table.statistics"));
  const caution = el("p", { class: "muted" }, t("table.roads_predict_nothing"));
  const counts = el("table", { class: "data-table" }, caption, rows);
  const element = el("div", { class: "stack statistics" }, counts, caution);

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

  /** @param {{roads: Roads | null, table: Table | null}} shown */
  function show({ roads, table }) {
    // A shoe's roads stay beside its last round, when the table already has the next shoe.
    const shoe = table?.shoe?.id === roads?.shoe ? table?.shoe : null;
    if (roads) showCounts(roads.statistics, shoe?.cards_left);
  }

  return { element, show };
}
