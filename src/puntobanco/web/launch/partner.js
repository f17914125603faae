// This is the site that launched the page. A framed page posts messages to it, and listens to none.

import { t } from "../lib/i18n.js";
import { partnerId } from "../lib/launch.js";
import { api } from "../lib/net/api.js";

/**
 * @typedef {{type: "ready" | "exit"}
 *   | {type: "balance", balance: string}
 *   | {type: "needs_funds", balance: string, needed: string}} Message
 */

export const framed = window.parent !== window;

/** This is null if the room has no such partner. @type {Schemas["PartnerView"] | null} */
export let partner = null;

export async function loadPartner() {
  partner ??= await api("GET", `partners/${encodeURIComponent(partnerId)}`);
}

/** Returns words of the area `launch`, with the partner's name in them. @param {string} key */
export function wordsFor(key) {
  return t(`launch.${key}`, { name: partner?.name ?? "" });
}

/** @param {Message} message */
export function post(message) {
  if (!framed || !partner) return;
  // A browser delivers to the matching origin alone, but logs an error for each of the others.
  const around = location.ancestorOrigins?.[0];
  const origins = partner.origins.includes(around) ? [around] : partner.origins;
  for (const origin of origins) parent.postMessage({ source: "puntobanco", ...message }, origin);
}

export function returnToPartner() {
  if (framed) post({ type: "exit" });
  else if (partner) location.replace(partner.origins[0]);
}
