// The server decides who gets a refill. These tests only avoid offering one that it would refuse.

import { el, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { money, toCents } from "../lib/money.js";
import { api, explain } from "../lib/net/api.js";
import { tableTitle } from "../parts/format.js";
import { playSummary } from "../state/results.js";
import { isAway } from "../state/server-state.js";
import { totalOf } from "../state/stakes.js";

/** @import { Context } from "../lib/context.js" */
/** @typedef {{table: string, cents: number}} Chips */

/** The player is due a refill, unless they have chips in play. @param {Context} context */
function needsRefill(context) {
  const { room, account, revealing } = context.state;
  const { worth, atStake } = playSummary(context);
  const away = isAway(account, context.socket.now());
  const broke = worth - atStake < toCents(room.refill_below);
  const offered = room.refill !== null && account.role === "player" && !account.partner;
  return offered && broke && !away && !revealing;
}

/** The offer waits until the socket has listed open bets. @param {Context} context */
export function mayRefill(context) {
  return context.socket.me !== null && needsRefill(context) && playSummary(context).atStake === 0;
}

/** @param {Context} context @returns {Chips[]} those that keep the player from a refill */
export function chipsBlockingRefill(context) {
  const slips = needsRefill(context) ? playSummary(context).open : [];
  return slips.map((slip) => ({ table: slip.table, cents: totalOf(slip) }));
}

/**
 * Builds a line for each table. Its link shows the table's id until the name has been fetched.
 * @param {Chips[]} chips
 */
export function chipLocations(chips) {
  if (!chips.length) return [];
  /** @type {Promise<TableEntry[]>} */
  const listed = api("GET", "tables").then(({ tables }) => tables);
  return chips.map(({ table: id, cents }) => {
    const link = el("a", { href: addressOf(`/table/${id}`) }, id);
    listed.then((tables) => {
      const table = tables.find((each) => each.id === id);
      if (table) write(link, tableTitle(table));
    }, explain);
    const words = t("care.refill.chips", { amount: money(cents) });
    return el("p", { class: "chips-left" }, words, " ", link);
  });
}
