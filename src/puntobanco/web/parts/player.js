// The account that a players' page shows. A browser that had a named account never becomes a
// guest unasked, and a page never goes on under another account than the one that it opened with.

import { api, Refusal } from "../lib/api.js";
import {
  becomeGuest,
  currentAccount,
  leaveForSignIn,
  signInOrLeave,
  watchSession,
} from "../lib/session.js";
import { readStored, writeStored } from "../lib/storage.js";

/** @import { Account } from "../lib/wire.js" */

/** Set when this page itself changes the account, so that the change is no surprise. */
let switching = false;

/**
 * The named account that this browser last played as. Its name is empty once the player has
 * signed out, since the next person at this device has no need of it.
 */
export function lastMember() {
  return readStored("member", /** @type {{name: string} | null} */ (null));
}

/** @param {Account} account */
export function rememberPlayer({ registered, name }) {
  writeStored("member", registered ? { name } : null);
}

/** Whether this browser had a named account, and now has none. @param {Account | null} account */
export function lostMember(account) {
  return lastMember() !== null && !account?.registered;
}

/** @returns {Promise<Account>} never settles if the page is leaving for the lobby's door */
export async function playOrLeave() {
  const account = await signInOrLeave(async () => {
    const present = await currentAccount();
    if (lostMember(present)) throw new Refusal({ code: "unauthenticated" });
    return present ?? becomeGuest();
  });
  playAs(account);
  return account;
}

/**
 * Holds the page to this account. When the browser is signed out, or in as someone else, the page
 * gives way to the door, which says so.
 * @param {Account} account
 */
export function playAs(account) {
  rememberPlayer(account);
  watchSession(account, () => switching || leaveForSignIn({ was: account.id }));
}

/** Call it when the player has signed in on this page. */
export function reloadSignedIn() {
  switching = true;
  location.reload();
}

export async function signOut() {
  switching = true;
  try {
    await api("DELETE", "sessions/current");
  } catch (error) {
    // A session that had ended already is as good as signed out.
    switching = error instanceof Refusal && error.sessionLost;
    if (!switching) throw error;
  }
  if (lastMember()) writeStored("member", { name: "" });
  location.reload();
}
