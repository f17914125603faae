// The session lives in a cookie that all tabs share, so one tab can change another's account.
// A launched page has a token instead, and takes no part in that.

import { actAs, api, readInBackground, Refusal } from "./api.js";
import { partnerId } from "../launch.js";
import { setSymbol } from "../money.js";
import { writeStored } from "../device/storage.js";

const CHECK_AT_MOST_EVERY_MS = 15_000;
/** Another tab may be in the midst of signing in, and a new guest's cookie would undo that. */
const RELOAD_AFTER_MS = 3000;

/** A visitor who is refused for one of these has to be asked something. */
export const DOOR_REFUSALS = ["room_code_needed", "name_needed", "door_closed"];

/** Each page that loads tells the other tabs which account is signed in. */
const tabs = partnerId ? null : new BroadcastChannel("puntobanco.account");
/** This is the id of the account that was signed in when the page loaded, or "" for none. */
let found = "";
/** @type {() => unknown} */
let onEnd = () => setTimeout(() => location.reload(), RELOAD_AFTER_MS);
let ended = false;
let checking = false;

/**
 * Reads the room, and gives the page its symbol and its colours. Call it again to take a change.
 * @returns {Promise<Room>}
 */
export async function loadRoom() {
  const room = await api("GET", "room");
  setSymbol(room.symbol);
  const look = { felt: room.felt, accent: room.accent };
  Object.assign(document.documentElement.dataset, look);
  // On the next visit, startup.js applies these before anything is drawn.
  writeStored("look", look);
  return room;
}

/** @returns {Promise<Account | null>} whoever the cookie names, even a TV */
function readSession() {
  return api("GET", "me").catch((error) => {
    if (error instanceof Refusal && error.code === "unauthenticated") return null;
    throw error;
  });
}

/** @returns {Promise<Account | null>} null if no person is signed in; a TV's session is none */
export async function currentAccount() {
  const session = await readSession();
  const account = session?.role === "screen" ? null : session;
  found = account?.id ?? "";
  tabs?.postMessage(found);
  return account;
}

/** A sign-in can succeed while the browser refuses its cookie, so the account is read back. */
export async function signedInAccount() {
  return cookieKept(await currentAccount());
}

/** @param {Account | null} account as it was read back after a sign-in */
function cookieKept(account) {
  if (!account) throw new Refusal({ code: "cookies_needed" });
  return account;
}

/** @param {string} [code] a private room's code or invitation @param {string} [name] */
export async function becomeGuest(code, name) {
  await api("POST", "guests", code || name ? { code: code || undefined, name } : undefined);
  return signedInAccount();
}

/** Returns this browser's account, and creates a guest if it has none. @type {typeof becomeGuest} */
export async function signIn(code, name) {
  return (await currentAccount()) ?? becomeGuest(code, name);
}

/**
 * Returns this browser's session, and opens one that can only watch if it has none.
 * @param {string} [code] a private room's code
 */
export async function signInAsScreen(code) {
  const present = await readSession();
  if (present) return present;
  await api("POST", "screens", code ? { code } : undefined);
  return cookieKept(await readSession());
}

/**
 * Signs in, or else leaves for the lobby, which asks for a name, a code or a password, and explains
 * a suspension.
 * @param {() => Promise<Account>} [method] of signing in
 * @returns {Promise<Account>} never settles if the page is leaving
 */
export async function signInOrLeave(method = signIn) {
  try {
    return await method();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!error.sessionLost && !DOOR_REFUSALS.includes(error.code)) throw error;
    leaveForSignIn();
    return new Promise(() => {});
  }
}

/**
 * Goes to the lobby's sign-in panel, which leads back to this page.
 * @param {Record<string, string>} [details] more query parameters
 */
export function leaveForSignIn(details = {}) {
  const query = new URLSearchParams({ next: location.pathname + location.search, ...details });
  const language = new URLSearchParams(location.search).get("lang");
  if (language) query.set("lang", language);
  location.replace(`/?${query}`);
}

/** @param {() => void} listener called when another tab finds another account than this one did */
export function onOtherAccount(listener) {
  tabs?.addEventListener("message", ({ data }) => data === found || listener());
}

/**
 * Binds this page to one account.
 * @param {Account} account
 * @param {() => unknown} whenEnded called once, when the browser is signed out, suspended or
 *   signed in as someone else
 */
export function watchSession(account, whenEnded) {
  onEnd = whenEnded;
  actAs(account.id, endSession);
  // Another tab's message may be out of date, so the page asks the server.
  const check = () => void readInBackground("me").catch(() => {});
  onOtherAccount(check);
  // The office has its own sign-in, which tells no other tab.
  addEventListener("focus", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** A page that is bound to no account, such as the TV page, reloads. */
export function endSession() {
  if (ended) return;
  ended = true;
  onEnd();
}

/** A browser does not say why a socket was refused, so the reason is sought over HTTP. */
export async function isSessionLost() {
  if (checking) return false;
  checking = true;
  const refusal = await readInBackground("me").then(
    () => null,
    (/** @type {Refusal} */ error) => error,
  );
  // A request to a server that is down costs it nothing, but one that answers may be overloaded.
  setTimeout(() => (checking = false), refusal?.code === "offline" ? 0 : CHECK_AT_MOST_EVERY_MS);
  return refusal?.sessionLost ?? false;
}
