import { whenChanged } from "../lib/changes.js";
import { logo } from "../lib/controls.js";
import { el, fill, write } from "../lib/dom.js";
import { MAIN_BETS } from "../lib/hands.js";
import { number, t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { betName, rangeText, tableName, tableSubtitle } from "../lib/names.js";

const MAX_PLACES = 6;

export function placardView() {
  const name = el("h1", { dir: "auto" });
  const subtitle = el("p", { class: "muted" });
  const limits = el("dl", { class: "tv-limits" });
  const amount = el("strong");
  const meter = el(
    "p",
    { class: "tv-meter" },
    el("span", { class: "eyebrow" }, t("bet.jackpot")),
    amount,
  );
  const house = el("div", { class: "tv-house" });
  const element = el("header", { class: "tv-placard" }, house, name, subtitle, limits, meter);

  /** @type {(room: Room, ranges: Table["limits"]) => void} */
  const showTerms = whenChanged((room, ranges) => {
    fill(house, logo(room), room.name && el("p", { class: "eyebrow", dir: "auto" }, room.name));
    const side = Object.keys(ranges).find((bet) => ![...MAIN_BETS, "jackpot"].includes(bet));
    const labels = {
      player: `${betName("player")} · ${betName("banker")}`,
      tie: betName("tie"),
      ...(side && { [side]: t("side_bets") }),
    };
    fill(
      limits,
      Object.entries(labels).flatMap(([bet, label]) => [
        el("dt", {}, label),
        el("dd", {}, rangeText(ranges[bet])),
      ]),
    );
  });

  /** @param {Room} room @param {Table} table @param {Round | null} round @param {Totals | null} totals */
  function show(room, table, round, totals) {
    write(name, tableName(table));
    write(subtitle, tableSubtitle(table, round, totals?.players));
    showTerms({ ...room, now: "" }, table.limits);
    meter.hidden = table.meter === null;
    write(amount, money(table.meter ?? 0));
  }

  return { element, show };
}

export function standingsView() {
  const title = el("h2", { class: "eyebrow" });
  const places = el("ol");
  const element = el("section", { class: "tv-standings", hidden: true }, title, places);

  /** They are hidden unless the back office has turned them on. */
  const show = whenChanged((/** @type {Standings | null} */ standings) => {
    element.hidden = !standings?.since;
    write(title, t(standings?.until ? "ranking.final" : "display.standings"));
    const rows = (standings?.players ?? []).slice(0, MAX_PLACES).map(({ name, net, place }) =>
      el(
        "li",
        { "data-ahead": toCents(net) > 0 },
        el("span", {}, number(place)),
        el("bdi", {}, name),
        el("b", {}, money(net, { short: true, signed: true })),
      ),
    );
    fill(places, rows.length ? rows : el("li", { class: "muted" }, t("ranking.nobody")));
  });

  return { element, show };
}
