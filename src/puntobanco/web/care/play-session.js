// A play session is the time spent in the room, across tables and tabs, until a half-hour break.

import { readStored, writeStored } from "../lib/device/storage.js";

export const MINUTE = 60_000;
const BREAK = 30 * MINUTE;

/**
 * Times are the server's, in milliseconds.
 * @typedef {object} PlaySession
 * @property {string} account
 * @property {number} started
 * @property {number} seen when a page was last in view
 * @property {number} reminded when the last reminder was given
 * @property {number} net in cents, as last shown
 * @property {number} [revision] of the account, when `net` was exact
 */

/**
 * Returns the current play session, or starts a new one after a break.
 * @param {{id: string, revision: number}} account
 * @param {number} now
 * @param {Partial<PlaySession>} [changes]
 */
export function playSession({ id: account, revision }, now, changes = {}) {
  const kept = readStored("sitting", /** @type {PlaySession | null} */ (null));
  const goesOn = kept?.account === account && now - kept.seen < BREAK;
  const begun = { account, started: now, seen: now, reminded: now, net: 0, revision };
  /** @type {PlaySession} */
  const present = { ...(goesOn ? kept : begun), ...changes };
  writeStored("sitting", present);
  return present;
}
