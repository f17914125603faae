// A player is silenced in one of two ways: hidden on this device, or muted by staff.

import { readStored, writeStored } from "../../lib/device/storage.js";
import { Listeners } from "../../lib/listeners.js";
import { api, explain } from "../../lib/net/api.js";
import { sleep } from "../../lib/net/backoff.js";

const REFRESH_GAP_MS = 2000;

/** Its listeners are called when a player is hidden on this page, or shown again. */
export const hiding = new Listeners();

/**
 * @typedef {object} Silenced
 * @property {Map<string, string>} names by the player's id
 * @property {(user: string, name: string, on: boolean) => Promise<void>} set may be refused
 * @property {() => void} [refresh] is called when someone else may have changed the list
 */

/** @returns {Silenced} */
export function hiddenHere() {
  const kept = readStored("chat.hide", /** @type {[string, string][]} */ ([]));
  const names = new Map(Array.isArray(kept) ? kept : []);
  return {
    names,
    async set(user, name, on) {
      if (on) names.set(user, name);
      else names.delete(user);
      writeStored("chat.hide", [...names]);
      hiding.notify();
    },
  };
}

/**
 * The server keeps this list, so any member of staff can unmute.
 * @param {() => void} onChange
 * @returns {Silenced}
 */
export function mutedInRoom(onChange) {
  /** @type {Map<string, string>} */
  const names = new Map();
  let [outdated, loading] = [false, false];

  async function load() {
    const { players } = await api("GET", "muted");
    names.clear();
    for (const { id, name } of players) names.set(id, name);
    onChange();
  }

  async function refresh() {
    outdated = true;
    if (loading) return;
    loading = true;
    while (outdated) {
      outdated = false;
      await load().catch(explain);
      // A busy chat must not cost a request for each line.
      await sleep(REFRESH_GAP_MS);
    }
    loading = false;
  }

  return {
    names,
    refresh,
    async set(user, _name, on) {
      await api("PUT", `users/${user}/mute`, { muted: on });
      await load();
    },
  };
}
