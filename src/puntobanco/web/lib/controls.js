import { icon } from "../art/icons.js";
import { el } from "./dom.js";
import { language, LANGUAGES, switchLanguage, t } from "./i18n.js";

/**
 * @param {import("../art/icons.js").IconName} name
 * @param {string} label
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function iconButton(name, label, attributes) {
  return el("button", { class: "icon-button", "aria-label": label, ...attributes }, icon(name));
}

/**
 * @param {{label: string, hint?: string, checked: boolean, onChange: (on: boolean) => void}} options
 */
export function switchRow({ label, hint, checked, onChange }) {
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const words = el("span", {}, label, hint && el("small", {}, hint));
  return { element: el("label", { class: "switch-row" }, words, input), input };
}

export function languagePicker() {
  const buttons = Object.entries(LANGUAGES).map(([code, name]) => {
    const onclick = () => switchLanguage(code);
    return el("button", { lang: code, "aria-pressed": code === language, onclick }, name);
  });
  return el("div", { class: "segments", role: "group", "aria-label": t("language") }, buttons);
}

/** Shows the room's logo, or else the product's mark. @param {Room | null} [room] */
export function logo(room) {
  const src = room?.logo ?? "/static/art/mark.svg";
  return el("img", { class: "logo", src, alt: "" });
}
