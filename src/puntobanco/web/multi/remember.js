// The choice of tables is kept in the address, so that it can be shared, and on the device.

import { readStored, writeStored } from "../lib/device/storage.js";
import { firstChoice } from "./state/choice.js";

/** `/multi/ID` adds that table to the remembered ones. @param {TableEntry[]} shared */
export function recallChoice(shared) {
  const inAddress = new URLSearchParams(location.search).get("tables")?.split(",");
  return firstChoice(shared, [inAddress, readStored("multi", [])], location.pathname.split("/")[2]);
}

/** @param {string[]} ids */
export function showInAddress(ids) {
  const query = new URLSearchParams(location.search);
  query.set("tables", ids.join());
  history.replaceState(history.state, "", `/multi?${String(query).replaceAll("%2C", ",")}`);
}

/**
 * Call it only for the player's own choice, so that a first visit fixes nothing.
 * @param {string[]} ids
 */
export function rememberChoice(ids) {
  showInAddress(ids);
  writeStored("multi", ids);
}
