// These functions decide which tables the page shows, and in what order.

import { groupTables } from "../../state/listing.js";

export const MAX_TABLES = 4;

/**
 * Takes the first list that names a shared table of this room, or else the tables that are running.
 * @param {TableEntry[]} shared
 * @param {unknown[]} lists from the address and the device, so they may hold anything
 * @param {string} [from] the table that the player came from, which is always included
 */
export function firstChoice(shared, lists, from = "") {
  const sharedIds = shared.map(({ id }) => id);
  const known = (/** @type {unknown} */ list) =>
    Array.isArray(list) ? [...new Set(list)].filter((id) => sharedIds.includes(id)) : [];
  const ordered = groupTables(shared).flatMap(({ tables }) => tables);
  const running = ordered.filter(({ status }) => status === "open" || status === "resting");
  const usual = (running.length ? running : ordered).map(({ id }) => id);
  /** @type {string[]} */
  const ids = (lists.map(known).find((list) => list.length) ?? usual).slice(0, MAX_TABLES);
  return ids.includes(from) ? ids : known([from, ...ids]).slice(0, MAX_TABLES);
}

/**
 * Puts a table in another's place, or at the end. Two tables that are both shown change places.
 * @param {string[]} ids
 * @param {string} id
 * @param {string} [replaced]
 */
export function withTable(ids, id, replaced = "") {
  if (!ids.includes(replaced)) return [...new Set([...ids, id])].slice(0, MAX_TABLES);
  return ids.map((each) => (each === replaced ? id : each === id ? replaced : each));
}
