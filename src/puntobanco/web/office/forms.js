// A form is sent without leaving the page, so that nothing that was typed on the page is lost.

import { el } from "../lib/dom.js";
import { adjustControls } from "./controls.js";
import { bodyOf, fetchPage } from "./fetch-page.js";
import { clearError, oversizedFile, showError } from "./field-errors.js";
import { noteLiveParts } from "./live.js";

/** @typedef {import("./field-errors.js").Fault} Fault */

const DONE_BUT_BUSY = "That is done, but the server is too busy to show it. Reload later.";

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
export function submit(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) void send(form, button);
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function send(form, button) {
  const body = bodyOf(form);
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  clearError(form);
  document.querySelector("[role=status]")?.remove();
  const oversized = oversizedFile(form);
  if (oversized && !button?.hasAttribute("formnovalidate")) return refuse(form, oversized);
  form.setAttribute("aria-busy", "true");
  const answer = await fetchPage(form.action, { method: "POST", body }).catch(() => null);
  if (!answer) return refuse(form, { cause: "The server did not answer. Try again." });
  const { response, page } = answer;
  if (!response.ok && !response.redirected) return refuse(form, faultOf(form, response, page));

  const staysHere = !response.redirected || new URL(response.url).pathname === location.pathname;
  const signedInThroughout = [document, page].every(({ body }) => body.matches(".office"));
  if (!staysHere || !signedInThroughout) location.assign(response.url);
  else if (response.ok) showSaved(form, page);
  // The form stays busy, since what it holds is now out of date.
  else form.append(el("p", { class: "notice", role: "status" }, DONE_BUT_BUSY));
}

/**
 * @param {HTMLFormElement} form
 * @param {Response} response
 * @param {Document} page
 * @returns {Fault}
 */
function faultOf(form, response, page) {
  if (response.status === 401 && !form.action.endsWith("/sign-in")) {
    return { cause: "Your session has ended. Reload the page to sign in again." };
  }
  if (response.status === 413) return { cause: "This is too much to send at once." };
  // After a conflict the form takes note of the other change, so that sending it again goes ahead.
  const acknowledged = page.querySelector("[name=shown]");
  if (acknowledged) form.querySelector("[name=shown]")?.replaceWith(acknowledged);
  const alert = page.querySelector("[role=alert]");
  const cause = alert?.textContent ?? `The server answered ${response.status}.`;
  return { cause, field: alert?.getAttribute("data-field") };
}

/** @param {HTMLFormElement} form @param {Fault} fault */
function refuse(form, fault) {
  form.removeAttribute("aria-busy");
  showError(form, fault);
}

/** The room's name, logo and colours are outside `main`. @param {Document} page */
function showRoom(page) {
  Object.assign(document.documentElement.dataset, page.documentElement.dataset);
  const brand = page.querySelector(".brand");
  if (brand) document.querySelector(".brand")?.replaceWith(brand);
}

/**
 * With the focus on its arrow again, a table can be moved several places from the keyboard.
 * @param {Element | null} pressed
 * @param {Element} main
 */
function sameButton(pressed, main) {
  const label = pressed?.getAttribute("aria-label");
  return label ? main.querySelector(`button[aria-label="${CSS.escape(label)}"]:enabled`) : null;
}

/**
 * Shows the page as it now is, but leaves alone the other forms that are being filled in.
 * @param {HTMLFormElement} saved
 * @param {Document} page
 */
function showSaved(saved, page) {
  const [old, fresh] = [document, page].map((each) => each.querySelector("main"));
  if (!old || !fresh) return;
  const [focused, scrolled] = [document.activeElement, scrollY];
  /** @param {Element} form */
  const copyOf = (form) =>
    fresh.querySelector(`form[action="${CSS.escape(form.getAttribute("action") ?? "")}"]`);

  const renewed = copyOf(saved);
  old.replaceWith(fresh);
  noteLiveParts();
  showRoom(page);
  for (const { id } of old.querySelectorAll("details[id][open]")) {
    document.getElementById(id)?.toggleAttribute("open", true);
  }
  for (const form of old.querySelectorAll("form[data-edited], form[aria-busy]")) {
    if (form !== saved) copyOf(form)?.replaceWith(form);
  }
  adjustControls();
  history.replaceState(null, "", location.pathname);
  scrollTo(0, scrolled);

  const notice = fresh.querySelector(":scope > [role=status]");
  if (notice) renewed?.append(notice);
  notice?.setAttribute("tabindex", "-1");
  notice?.scrollIntoView({ block: "nearest" });
  const next = focused && fresh.contains(focused) ? focused : notice;
  const target = next ?? sameButton(focused, fresh) ?? renewed?.querySelector("button");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
