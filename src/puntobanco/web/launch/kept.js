// A launch is kept in sessionStorage, so that it outlasts the page and ends with the tab.
//
// Some browsers refuse a frame all storage along with its cookies. The launch is then kept in the
// history entry, which a reload and Back return to, and the frame's name says which launch is the
// latest. The name also carries the token to our next page, but only for that moment, since another
// site's page in the same frame could read it.

import { storeUnder } from "../lib/device/storage.js";
import { partnerId } from "../lib/launch.js";

/**
 * @typedef {object} Kept
 * @property {string[]} codes of the links that opened this member's session, the latest last
 * @property {string} [token] is missing until the latest code has been redeemed
 * @property {string} [account]
 */

const KEY = `puntobanco.launch.${partnerId}`;

/** @returns {Storage | null} null if the browser refuses it */
function usableStorage() {
  try {
    sessionStorage.setItem(`${KEY}.probe`, "");
    sessionStorage.removeItem(`${KEY}.probe`);
    return sessionStorage;
  } catch {
    return null;
  }
}

const storage = usableStorage();

/** @param {string | null} text @returns {Kept | null} */
function parse(text) {
  try {
    const kept = JSON.parse(text ?? "");
    return Array.isArray(kept.codes) ? kept : null;
  } catch {
    return null;
  }
}

/** @returns {Kept | null} */
export function recall() {
  if (storage) return parse(storage.getItem(KEY));
  const named = parse(window.name);
  const inHistory = parse(JSON.stringify(history.state));
  return named && inHistory?.codes.at(-1) === named.codes.at(-1) ? inHistory : named;
}

/** @param {Kept | null} kept null forgets the launch */
export function keep(kept) {
  if (storage) return storage.setItem(KEY, JSON.stringify(kept));
  history.replaceState(kept, "");
  window.name = kept ? JSON.stringify({ codes: kept.codes }) : "";
}

/** Call it just before the page leaves for another of ours. */
export function handOver() {
  if (!storage) window.name = JSON.stringify(recall());
}

/**
 * Gives this member stored values of their own, and deletes those of the partner's other members.
 * @param {string} account
 */
export function storeFor(account) {
  const ofPartner = `partner.${partnerId}.`;
  const own = `${ofPartner}${account}.`;
  storeUnder(own);
  const isOthers = (/** @type {string} */ key) => key.includes(ofPartner) && !key.includes(own);
  try {
    for (const key of Object.keys(localStorage).filter(isOthers)) localStorage.removeItem(key);
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}

addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey, altKey }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  const opensElsewhere = ctrlKey || metaKey || shiftKey || altKey;
  if (link?.href.startsWith(`${location.origin}/`) && !opensElsewhere) handOver();
});
