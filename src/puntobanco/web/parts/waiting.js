// These functions tell a player that the page is waiting for the server, or cannot open.

import { whenChanged } from "../lib/changes.js";
import { logo } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { Refusal } from "../lib/net/api.js";
import { sleep } from "../lib/net/backoff.js";

const SAY_AFTER_MS = 1500;
const MAX_PAUSE_MS = 8000;
/** Most reconnects are over before the player needs to be told. */
const OFFLINE_SHOWS_AFTER_MS = 800;

function sayWaiting() {
  if (document.querySelector(".message-page")) return;
  const words = [
    el("h1", {}, t("waiting")),
    el("p", { class: "muted" }, t("waiting.text")),
  ];
  const status = el("div", { role: "status" }, words);
  fill(document.body, el("main", { class: "message-page waiting" }, status));
}

/**
 * @template Answer
 * @param {() => Promise<Answer>} ask it must be safe to repeat
 * @returns {Promise<Answer>} fails only with a refusal that waiting would not cure
 */
export async function untilAnswered(ask) {
  // The words load at once, since the server may be down when they are needed.
  await loadWords();
  const timer = setTimeout(sayWaiting, SAY_AFTER_MS);
  try {
    for (let failures = 1; ; failures += 1) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!error.uncertain && error.code !== "rate_limited") throw error;
        await sleep(error.pause(failures, MAX_PAUSE_MS));
      }
    }
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns a function to call with whether the connection is down.
 * @param {(offline: boolean) => void} show gets true only once it has been down for a moment
 */
export function offlineWatcher(show) {
  let timer = 0;
  return whenChanged((/** @type {boolean} */ down) => {
    clearTimeout(timer);
    show(false);
    if (down) timer = setTimeout(show, OFFLINE_SHOWS_AFTER_MS, true);
  });
}

/**
 * Replaces the page with the reason why it cannot open.
 * @param {string} title
 * @param {string} text
 */
export function showMessage(title, text) {
  const lobby = el("a", { class: "button primary", href: addressOf("/") }, t("lobby"));
  const words = [el("h1", {}, title), el("p", { class: "muted" }, text)];
  fill(document.body, el("main", { class: "message-page" }, logo(), words, lobby));
}
