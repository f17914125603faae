import { readInBackground } from "../lib/api.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill, write } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { money, toCents } from "../lib/money.js";
import { betName, rangeText, tableName, tableSubtitle } from "../lib/names.js";
import { poll } from "../lib/poll.js";

const STANDINGS_EVERY_MS = 15_000;
const MAX_PLACES = 6;

/** @param {Room} room */
export function placardView(room) {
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
  const house = room.name && el("p", { class: "eyebrow", dir: "auto" }, room.name);
  const mark = el("img", { src: "/static/art/mark.svg", alt: "" });
  const element = el("header", { class: "tv-placard" }, mark, house, name, subtitle, limits, meter);

  const showLimits = whenChanged((/** @type {Table["limits"]} */ ranges) => {
    const side = Object.keys(ranges).find(
      (bet) => !["player", "banker", "tie", "jackpot"].includes(bet),
    );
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

  /** @param {Table} table @param {Round | null} round @param {Totals | null} totals */
  function show(table, round, totals) {
    write(name, tableName(table));
    write(subtitle, tableSubtitle(table, round, totals?.players));
    showLimits(table.limits);
    meter.hidden = table.meter === null;
    write(amount, money(table.meter ?? 0));
  }

  return { element, show };
}

/** The standings are hidden unless the back office has turned them on. */
export function standingsView() {
  const places = el("ol");
  const title = el("h2", { class: "eyebrow" }, t("display.standings"));
  const element = el("section", { class: "tv-standings", hidden: true }, title, places);

  /** @param {Schemas["StandingsView"]} standings */
  function show({ since, players }) {
    element.hidden = since === null;
    element.parentElement?.toggleAttribute("data-standings", !element.hidden);
    const rows = players
      .slice(0, MAX_PLACES)
      .map(({ name, net }, index) =>
        el(
          "li",
          { "data-ahead": toCents(net) > 0 },
          el("span", {}, number(index + 1)),
          el("bdi", {}, name),
          el("b", {}, money(net, { short: true, signed: true })),
        ),
      );
    fill(places, rows.length ? rows : el("li", { class: "muted" }, t("display.no_standings")));
  }

  async function ask() {
    if (!document.hidden) show(await readInBackground("standings"));
  }
  poll(ask, STANDINGS_EVERY_MS);
  return element;
}
