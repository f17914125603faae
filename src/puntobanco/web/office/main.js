// The office works without this script. With it, a form keeps what was typed when it is refused or
// another is saved, and the tables stay up to date.

import { adjustControls, press, preview } from "./controls.js";
import { submit } from "./forms.js";
import { noteLiveParts, watchTables } from "./live.js";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  submit(form, event.submitter);
});

// By the second click of a double click, Pause may already have turned into Resume.
document.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLButtonElement)) return;
  if (event.detail > 1) event.preventDefault();
  else press(event.target);
});

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (!form) return;
  form.toggleAttribute("data-edited", true);
  adjustControls();
  preview(form);
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
});

addEventListener("pageshow", ({ persisted }) => {
  // A form stays busy until the next page comes, and Back may bring this one back as it was.
  if (persisted) location.reload();
  else adjustControls();
});

noteLiveParts();
adjustControls();
if (document.querySelector("[data-live]")) watchTables();
