// Notes that float in a corner, clear of the spots and the timer, until the player puts them away.

import { iconButton } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Child } from "../lib/dom.js" */

/** It is in the page before any note is, so that screen readers hear each one arrive. */
export const toastArea = el("div", { class: "toasts", "aria-live": "polite" });

/** @param {string} name */
export function hideToast(name) {
  toastArea.querySelector(`[data-toast="${name}"]`)?.remove();
}

/**
 * @param {string} name a note replaces the one of the same name
 * @param {object} note
 * @param {string} note.title
 * @param {Child[]} [note.lines]
 * @param {{label: string, act: () => void}} [note.action] also puts the note away
 */
export function showToast(name, { title, lines = [], action }) {
  const hide = () => hideToast(name);
  const onclick = () => {
    hide();
    action?.act();
  };
  hide();
  toastArea.append(
    el(
      "div",
      { class: "toast", "data-toast": name, role: "group", "aria-label": title },
      el("strong", {}, title),
      lines.map((line) => (line instanceof Node ? line : el("p", {}, line))),
      action && el("button", { class: "button primary", onclick }, action.label),
      iconButton("close", t("care.dismiss"), { onclick: hide }),
    ),
  );
}
