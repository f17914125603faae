// A players' page whose address names a partner is launched: it belongs to that site's member, and
// has a token in place of the cookie. Only such a page loads the code in launch/.

const query = new URLSearchParams(location.search);
const forPlayers = !/^\/(dealer|display)/.test(location.pathname);

export const partnerId = (forPlayers && query.get("partner")) || "";

/** This is set before a launched page is drawn. @type {typeof import("../launch/main.js") | null} */
export let launch = null;
export const launching = partnerId && import("../launch/main.js").then((all) => (launch = all));

/**
 * Every link to one of our pages goes through this, since a partner may frame only an address that
 * names it.
 * @param {string} path
 */
export const addressOf = (path) => launch?.addressOf(path) ?? path;

/** @param {string} path */
export function goTo(path) {
  launch?.handOver();
  location.assign(addressOf(path));
}

/** Sends a request as the page's account. @param {string} url @param {RequestInit} [options] */
export function fetchAsAccount(url, options = {}) {
  if (!partnerId) return fetch(url, options);
  const headers = new Headers(options.headers);
  if (launch?.token) headers.set("Authorization", `Bearer ${launch.token}`);
  return fetch(url, { ...options, headers, credentials: "omit" });
}
