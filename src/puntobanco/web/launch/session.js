// A link's code is exchanged for a token, which lasts until the player leaves or the server ends it.

import { loadStyles } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { fetchAsAccount, partnerId } from "../lib/launch.js";
import { Listeners } from "../lib/listeners.js";
import { api, Refusal } from "../lib/net/api.js";
import { watchSession } from "../lib/net/session.js";
import { timeoutSignal } from "../lib/net/timeout.js";
import { showEnding } from "./ending.js";
import { keep, recall, storeFor } from "./kept.js";
import { loadPartner } from "./partner.js";

/** @import { Reason } from "./ending.js" */

const SIGN_OUT_WITHIN_MS = 2000;
const CODES_KEPT = 8;

/** These refusals leave the page with no session. @type {Record<string, Reason>} */
const ENDINGS = {
  invalid_request: "link",
  launch_unknown: "link",
  not_found: "unknown",
  suspended: "suspended",
  unauthenticated: "ended",
};

/** This is "" until the page is signed in, and again once its session has ended. */
export let token = "";

const ending = new Listeners();
/** Calls the listener when the session ends, while the token can still be used. */
export const onEnd = ending.subscribe;

/** This is the launch that the page found, before its own link replaced it. */
const earlier = recall();

/**
 * Takes a code out of the address. A new one replaces the kept launch before it is redeemed, so
 * that a link that fails cannot leave an earlier member signed in.
 * @returns {boolean} whether there was a new one
 */
function takeCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("launch");
  if (code === null) return false;
  const isNew = !recall()?.codes.includes(code);
  history.replaceState(history.state, "", location.pathname + location.search);
  if (isNew) keep({ codes: [code] });
  return isNew;
}

takeCode();
/** Another frame may replace the kept launch, so the page goes by this copy. */
let own = recall();
// A browser does not load the page again for a link that differs only in its fragment.
addEventListener("hashchange", () => (takeCode() ? location.reload() : token && keep(own)));
// Back may bring a page out of the browser's cache after its member has left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @returns {Promise<Account>} never settles if the page has had to say why it cannot open */
export async function signIn() {
  await Promise.all([loadWords("launch"), loadStyles("launch/launch.css")]);
  try {
    await loadPartner();
    const account = await identify();
    storeFor(account.id);
    watchSession(account, () => token && endWith("ended"));
    return account;
  } catch (error) {
    const reason = error instanceof Refusal && ENDINGS[error.code];
    if (!reason) throw error;
    endWith(reason);
    return new Promise(() => {});
  }
}

async function identify() {
  if (!own) throw new Refusal({ code: "unauthenticated" });
  token = own.token ?? "";
  /** @type {Schemas["SessionView"]} */
  const session = token
    ? { token, account: await api("GET", "me") }
    : await api("POST", "sessions", { launch: own.codes.at(-1) });
  const { account } = session;
  token = session.token;
  if (account.partner !== partnerId) {
    await signOut();
    throw new Refusal({ code: "launch_unknown" });
  }
  // A partner's page may hold several frames for one member, and reload with the same links.
  const siblings = [earlier, recall()].filter((kept) => kept?.account === account.id);
  const codes = new Set([...siblings, own].flatMap((kept) => kept?.codes ?? []));
  own = { codes: [...codes].slice(-CODES_KEPT), token, account: account.id };
  keep(own);
  return account;
}

/** @param {Reason} reason */
function endWith(reason) {
  ending.notify();
  token = "";
  showEnding(reason);
}

/** The token is forgotten even if the server cannot be reached. */
export async function signOut() {
  keep(null);
  ending.notify();
  const request = { method: "DELETE", keepalive: true, signal: timeoutSignal(SIGN_OUT_WITHIN_MS) };
  const sent = fetchAsAccount("/api/v1/sessions/current", request);
  token = "";
  await sent.catch(() => {});
}
