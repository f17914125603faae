// Who is playing, and in which room. The cookie does the signing in.

import { api, Refusal } from "./api.js";
import { setSymbol } from "./money.js";

/**
 * Reads the room, and makes its symbol the one that `money` uses.
 * @returns {Promise<import("./wire.js").Room>}
 */
export async function loadRoom() {
  const room = await api("GET", "room");
  setSymbol(room.symbol);
  return room;
}

/** @returns {Promise<import("./wire.js").Account | null>} null if nobody is signed in */
export async function currentAccount() {
  try {
    return await api("GET", "me");
  } catch (error) {
    if (error instanceof Refusal && error.code === "unauthenticated") return null;
    throw error;
  }
}

/**
 * The account of this browser, which becomes a new guest if it has none.
 * @param {string} [code] a private room's code or invitation
 * @returns {Promise<import("./wire.js").Account>}
 */
export async function signIn(code) {
  const account = await currentAccount();
  if (account) return account;
  await api("POST", "guests", code ? { code } : undefined);
  const guest = await currentAccount();
  if (!guest) throw new Refusal({ code: "cookies_needed" });
  return guest;
}

/**
 * Signs in, or else leaves for the lobby, which asks for a room's code and explains a suspension.
 * @returns {Promise<import("./wire.js").Account>} never settles if the page is leaving
 */
export async function signInOrLeave() {
  try {
    return await signIn();
  } catch (error) {
    const forLobby =
      error instanceof Refusal && ["room_code_needed", "suspended"].includes(error.code);
    if (!forLobby) throw error;
    location.replace(`/?next=${encodeURIComponent(location.pathname)}`);
    return new Promise(() => {});
  }
}
