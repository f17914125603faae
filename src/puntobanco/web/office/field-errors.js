// A refusal is shown at the field that it names, or else at the end of its form.

import { el } from "../lib/dom.js";

/** @typedef {{cause: string, field?: string | null}} Fault */

let shownSoFar = 0;

/** @param {HTMLFormElement} form @param {Fault} fault */
export function showError(form, { cause, field }) {
  const id = `error-${++shownSoFar}`;
  const message = el("p", { class: "error", role: "alert", id }, cause);
  const control = form.querySelector(`[name="${CSS.escape(field ?? "")}"]:not([type=hidden])`);
  // Fields that share a row would be pushed out of line by a message under just one of them.
  const place = control?.closest("form .fields:not(form), .choices") ?? control?.closest("label");
  if (place && !place.closest("[hidden], form.fields")) place.after(message);
  else form.append(message);
  if (control instanceof HTMLElement) {
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-describedby", id);
    control.focus();
  }
  message.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
export function clearError(form) {
  form.querySelector("[role=alert]")?.remove();
  const control = form.querySelector("[aria-invalid]");
  control?.removeAttribute("aria-invalid");
  control?.removeAttribute("aria-describedby");
}

/**
 * The server hangs up on a file that is over its limit, and a browser then cannot read why.
 * @param {HTMLFormElement} form
 * @returns {Fault | undefined}
 */
export function oversizedFile(form) {
  const input = form.querySelector("input[data-most-bytes]");
  if (!(input instanceof HTMLInputElement)) return undefined;
  const most = Number(input.dataset.mostBytes);
  if ((input.files?.[0]?.size ?? 0) <= most) return undefined;
  return { cause: `This file is over the limit of ${most / 1e6} MB.`, field: input.name };
}
