// A toast floats in a corner, clear of the timer, until the player dismisses it.

import { iconButton } from "../lib/controls.js";
import { el, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Child } from "../lib/dom.js" */

/** The area is in the page before any toast, so that screen readers announce each new one. */
export const toastArea = el("div", { class: "toasts", "aria-live": "polite" });
new ResizeObserver(() => {
  set(document.body, { "--toasts-height": `${toastArea.offsetHeight}px` });
}).observe(toastArea);

/** @param {string} name */
export function hideToast(name) {
  toastArea.querySelector(`[data-toast="${name}"]`)?.remove();
}

/**
 * @param {string} name a toast replaces the one of the same name
 * @param {object} toast
 * @param {string} toast.title
 * @param {Child[]} [toast.lines]
 * @param {{label: string, act: () => void}} [toast.action] also hides the toast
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
