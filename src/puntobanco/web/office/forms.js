// A form is sent without leaving the page, so that nothing that was typed on the page is lost.

import { el } from "../lib/dom.js";
import { fetchPage } from "./fetch-page.js";

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
export function submit(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  if (!form.dataset.confirm || confirm(form.dataset.confirm)) void send(form, button);
}

/** The fields for a table's own limits show only while the list of limits is set to "own". */
export function toggleOwnLimits() {
  const limits = document.querySelector("select[name=limits]");
  if (!(limits instanceof HTMLSelectElement)) return;
  document.querySelector(".own-limits")?.toggleAttribute("hidden", limits.value !== "own");
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function send(form, button) {
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
  form.querySelector("[role=alert]")?.remove();
  document.querySelector("[role=status]")?.remove();
  form.setAttribute("aria-busy", "true");
  const answer = await fetchPage(form.action, { method: "POST", body }).catch(() => null);
  if (!answer) return refuse(form, "The server did not answer. Try again.");
  const { response, page } = answer;
  if (!response.ok && !response.redirected) return refuse(form, causeOf(form, response, page));

  const staysHere = !response.redirected || new URL(response.url).pathname === location.pathname;
  const signedInThroughout = [document, page].every(({ body }) => body.matches(".office"));
  if (!staysHere || !signedInThroughout) location.assign(response.url);
  else if (response.ok) showSaved(form, page);
  // The form stays busy, since what it holds is now out of date.
  else tell(form, "status", "That is done, but the server is too busy to show it. Reload later.");
}

/** @param {HTMLFormElement} form @param {Response} response @param {Document} page */
function causeOf(form, response, page) {
  if (response.status === 401 && !form.action.endsWith("/sign-in")) {
    return "Your session has ended. Reload the page to sign in again.";
  }
  // After a conflict the form takes note of the other change, so that sending it again goes ahead.
  const acknowledged = page.querySelector("[name=shown]");
  if (acknowledged) form.querySelector("[name=shown]")?.replaceWith(acknowledged);
  const cause = page.querySelector("[role=alert]")?.textContent;
  return cause ?? `The server answered ${response.status}.`;
}

/** @param {HTMLFormElement} form @param {string} cause */
function refuse(form, cause) {
  form.removeAttribute("aria-busy");
  tell(form, "alert", cause);
}

/** @param {HTMLFormElement} form @param {"alert" | "status"} role @param {string} text */
function tell(form, role, text) {
  const message = el("p", { class: role === "alert" ? "error" : "notice", role }, text);
  form.append(message);
  message.scrollIntoView({ block: "nearest" });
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
  for (const { id } of old.querySelectorAll("details[id][open]")) {
    document.getElementById(id)?.toggleAttribute("open", true);
  }
  for (const form of old.querySelectorAll("form[data-edited], form[aria-busy]")) {
    if (form !== saved) copyOf(form)?.replaceWith(form);
  }
  toggleOwnLimits();
  history.replaceState(null, "", location.pathname);
  scrollTo(0, scrolled);

  const notice = fresh.querySelector(":scope > [role=status]");
  if (notice) renewed?.append(notice);
  notice?.setAttribute("tabindex", "-1");
  notice?.scrollIntoView({ block: "nearest" });
  const next = focused && fresh.contains(focused) ? focused : notice;
  const target = next ?? renewed?.querySelector("button");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
