// These functions decide how a list of the room's tables is ordered, and what it shows of each.

import { isFinished } from "./table-state.js";

/** @typedef {import("./table-state.js").TableState<LobbyEntry & Partial<Table>>} ListedTable */

/**
 * A dealer is at work there. The server does not say whether there is video.
 * @param {TableEntry} table
 */
export function isOnAir({ mode, status }) {
  return mode === "dealer" && status === "open";
}

/**
 * Sorts tables into groups of one mode. The dealers' group leads only while one of them is on air,
 * so that a list never starts with an empty table. Otherwise the operator's order is kept.
 * @template {TableEntry} Entry
 * @param {Entry[]} tables
 */
export function groupTables(tables) {
  /** @type {Table["mode"][]} */
  const modes = tables.some(isOnAir) ? ["dealer", "auto", "solo"] : ["auto", "dealer", "solo"];
  const sorted = [...tables].sort((a, b) => Number(isOnAir(b)) - Number(isOnAir(a)));
  return modes
    .map((mode) => ({ mode, tables: sorted.filter((table) => table.mode === mode) }))
    .filter((group) => group.tables.length);
}

/** A finished round is shown only while the table is running. @param {ListedTable} state */
export function listedRound({ table, latestRound: round }) {
  const inPlay = round !== null && !isFinished(round);
  return inPlay || (table.status === "open" && !table.shuffling) ? round : null;
}
