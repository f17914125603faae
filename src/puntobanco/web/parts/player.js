// A browser that had a named account never becomes a guest without being asked, and a page never
// goes on under another account than the one that it opened with.

import { readStored, writeStored } from "../lib/device/storage.js";
import { launching } from "../lib/launch.js";
import { api, Refusal } from "../lib/net/api.js";
import {
  becomeGuest,
  currentAccount,
  leaveForSignIn,
  signInOrLeave,
  watchSession,
} from "../lib/net/session.js";

/**
 * This is set when the page itself changes the account, so that it does not leave for the sign-in.
 */
let switching = false;

/**
 * Returns the named account that this browser last played as. The name is empty once the player has
 * signed out, so that the next person at this device does not see it.
 */
export function lastNamedAccount() {
  return readStored("member", /** @type {{name: string} | null} */ (null));
}

/** @param {Account} account */
export function rememberPlayer({ registered, name }) {
  writeStored("member", registered ? { name } : null);
}

/** Whether this browser had a named account, and now has none. @param {Account | null} account */
export function lostNamedAccount(account) {
  return lastNamedAccount() !== null && !account?.registered;
}

/** @returns {Promise<Account>} never settles if the page is leaving for the lobby's sign-in */
export async function playOrLeave() {
  if (launching) return (await launching).signIn();
  const account = await signInOrLeave(async () => {
    const present = await currentAccount();
    if (lostNamedAccount(present)) throw new Refusal({ code: "unauthenticated" });
    return present ?? becomeGuest();
  });
  playAs(account);
  return account;
}

/**
 * Binds the page to this account. When the browser is signed out, or signed in as someone else, the
 * page leaves for the lobby's sign-in panel, which says so.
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
  if (lastNamedAccount()) writeStored("member", { name: "" });
  location.reload();
}
