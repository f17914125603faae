// This replaces a launched page that has no session, and leads back to the partner.

import { logo } from "../lib/controls.js";
import { isFullScreen, setFullScreen } from "../lib/device/full-screen.js";
import { el, fill } from "../lib/dom.js";
import { partner, returnToPartner, wordsFor } from "./partner.js";

/** @typedef {"link" | "ended" | "suspended" | "left" | "unknown"} Reason */

/** @param {Reason} reason */
export function showEnding(reason) {
  const back = { class: "button primary", onclick: returnToPartner };
  showCard(
    wordsFor(reason),
    el("p", { class: "muted" }, wordsFor(`${reason}.text`)),
    partner && el("button", back, wordsFor("back")),
  );
}

/** @param {string} title @param {...import("../lib/dom.js").Child} more */
export function showCard(title, ...more) {
  const heading = el("h1", { tabindex: -1 }, title);
  const card = el("div", { class: "launch-card" }, logo(), heading, more);
  fill(document.body, el("main", { class: "message-page" }, card));
  document.title = title;
  // A frame must not take the focus from the partner's page.
  if (document.hasFocus()) heading.focus();
  if (isFullScreen()) void setFullScreen(false);
}
