// Controls that act in the page alone: they show, fill in or print something, and save nothing.

import { bodyOf, fetchPage } from "./fetch-page.js";

const PREVIEW_AFTER_MS = 250;
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let latestPreview;

/** Brings the controls that depend on a field's value up to date. */
export function adjustControls() {
  for (const part of document.querySelectorAll("[data-shown-if]")) {
    const [name = "", value] = (part.getAttribute("data-shown-if") ?? "").split("=");
    part.toggleAttribute("hidden", fieldBeside(part, name)?.value !== value);
  }
  for (const button of document.querySelectorAll("[data-own-zone]")) {
    button.textContent = `Use ${OWN_ZONE}`;
    button.toggleAttribute("hidden", fieldBeside(button, "time_zone")?.value === OWN_ZONE);
  }
  for (const box of document.querySelectorAll("[data-show-password]")) {
    fieldBeside(box, "password")?.setAttribute("type", box.matches(":checked") ? "text" : "password");
  }
}

/** @param {Element} control */
export function press(control) {
  if (control.matches("[data-print]")) print();
  const zone = control.matches("[data-own-zone]") && fieldBeside(control, "time_zone");
  if (!zone) return;
  zone.value = OWN_ZONE;
  zone.focus();
  zone.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Once typing pauses, the server works the form's outputs out again. @param {HTMLFormElement} form */
export function preview(form) {
  const address = form.dataset.preview;
  if (!address) return;
  clearTimeout(latestPreview);
  const mine = setTimeout(async () => {
    const sent = { method: "POST", body: bodyOf(form) };
    const answer = await fetchPage(address, sent).catch(() => null);
    if (mine !== latestPreview) return;
    for (const output of form.querySelectorAll("output")) {
      const fresh = answer?.page.getElementById(output.id);
      // A figure that could not be worked out again may be wrong by now.
      if (!answer?.response.ok) output.value = "";
      else if (fresh && fresh.textContent !== output.value) {
        Object.assign(output, { value: fresh.textContent, className: fresh.className });
      }
    }
  }, PREVIEW_AFTER_MS);
  latestPreview = mine;
}

/** @param {Element} part @param {string} name */
function fieldBeside(part, name) {
  const field = part.closest("form")?.elements.namedItem(name);
  return field instanceof HTMLInputElement || field instanceof HTMLSelectElement ? field : null;
}
