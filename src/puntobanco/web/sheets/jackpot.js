import { meterView } from "../art/meter.js";
import { el, fill } from "../lib/dom.js";
import { dateTime, number, percent, t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { lineName, payText } from "../lib/names.js";
import { api } from "../lib/net/api.js";
import {
  aside,
  bulletList,
  callout,
  definitionList,
  figuresTable,
  prepareSheet,
  section,
} from "../parts/blocks.js";
import { oddsKey, oneIn } from "../parts/odds.js";
import { refetchOnChange } from "../parts/refetch.js";

/** @import { Odds } from "../parts/odds.js" */

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "odds", "odds.css");
  if (!context.state.table?.meter) return fill(content, aside(t("odds.no_jackpot")));
  const meter = meterView();
  const details = el("div", { class: "content" });
  meter.show(context.state.table.meter);
  fill(content, el("div", { class: "meter-plate" }, meter.element), details);
  return refetchOnChange(context, {
    key: () => oddsKey(context.state.table),
    fetch: () =>
      Promise.all([api("GET", `tables/${context.state.table?.id}/odds`), api("GET", "jackpot")]),
    /** @param {[Odds, Schemas["JackpotView"]]} answers */
    show([odds, { wins }]) {
      const { table } = context.state;
      if (!table?.meter) return;
      meter.show(table.meter);
      fill(details, prizes(table, odds), rules(table), pastWins(wins));
    },
    fail: (words) => fill(details, callout(words, "bad")),
  }).stop;
}

/** @param {Table} table @param {Odds} odds */
function prizes({ terms, limits }, { unseen, bets: { jackpot } }) {
  const rows = terms.pays.jackpot.map((line) => [
    lineName(line.line),
    [el("b", {}, payText(line)), el("small", {}, oneIn(jackpot.lines[line.line]))],
  ]);
  return [
    definitionList(
      [
        [t("odds.stake"), money(limits.jackpot.min)],
        [t("odds.return_today"), percent(jackpot.rtp, 2)],
      ],
      "tiles",
    ),
    figuresTable([t("odds.first_four"), t("odds.prize")], rows),
    aside(t("odds.unseen", { count: unseen }), " ", t("odds.lone_winner")),
  ];
}

/** @param {Table} table */
function rules({ terms, mode }) {
  const seed = terms.pays.jackpot.find((line) => line.kind === "meter")?.amount ?? 0;
  const digits = String(terms.meter_share_percent).split(".")[1]?.length ?? 0;
  const share = percent(terms.meter_share_percent / 100, digits);
  return section(
    t("odds.jackpot_rules"),
    bulletList([
      t("odds.rule.best_line"),
      t("odds.rule.meter", { share, seed: money(seed, { short: true }) }),
      t("odds.rule.shared"),
      mode === "dealer" && t("odds.rule.supervisor"),
    ]),
  );
}

/** @param {Schemas["JackpotWin"][]} wins */
function pastWins(wins) {
  const rows = wins.map(({ at, winners, prize }) => [dateTime(at), number(winners), money(prize)]);
  const headings = [t("odds.when"), t("odds.winners"), t("odds.each_won")];
  return section(
    t("odds.past_wins"),
    rows.length ? figuresTable(headings, rows) : aside(t("odds.no_wins")),
  );
}
