// The parts of a page that are marked `data-live` are refreshed by polling.

import { backOff } from "../lib/net/backoff.js";
import { fetchPage } from "./fetch-page.js";

const POLL_MS = 1000;
const MAX_PAUSE_MS = 15_000;

/**
 * Changes are found against the HTML that the server last sent, so an error shown in a part stays.
 * @type {WeakMap<Element, string>}
 */
const shown = new WeakMap();

/** Call this when the server's HTML is put in the page, before anything is added to it. */
export function noteLiveParts() {
  for (const part of document.querySelectorAll("[data-live]")) shown.set(part, part.innerHTML);
}

/** @param {number} [failures] how many tries in a row have failed */
export function watchTables(failures = 0) {
  const pause = POLL_MS + (failures && backOff(failures, MAX_PAUSE_MS));
  setTimeout(async () => {
    if (document.hidden) return watchTables(failures);
    const answered = await refresh().catch(() => false);
    document.getElementById("offline")?.toggleAttribute("hidden", answered);
    watchTables(answered ? 0 : failures + 1);
  }, pause);
}

async function refresh() {
  // These are found first, so that a slow answer cannot undo a page that a form has since renewed.
  const parts = document.querySelectorAll("[data-live]");
  const source = document.querySelector("[data-live-from]")?.getAttribute("data-live-from");
  const { response, page } = await fetchPage(source ?? "/office/live");
  // The session has ended, and the page itself will now ask to sign in.
  if (response.status === 401) location.reload();
  for (const part of parts) update(part, page.getElementById(part.id));
  return response.ok;
}

/** @param {Element} part @param {Element | null} fresh */
function update(part, fresh) {
  if (!fresh || fresh.innerHTML === shown.get(part)) return;
  shown.set(part, fresh.innerHTML);
  const hadFocus = part.contains(document.activeElement);
  part.replaceChildren(...fresh.childNodes);
  const control = part.querySelector("a, button");
  if (hadFocus && control instanceof HTMLElement) control.focus({ preventScroll: true });
}
