// This sheet gives the settings for OBS, or any other program that speaks WHIP.

import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api } from "../../lib/net/api.js";
import { staffForm } from "../staff.js";

/** This much of the bit rate's cap is left for sound. */
const AUDIO_KBPS = 64;

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export function mount(body, { model }) {
  const path = `tables/${model.table.id}`;
  const made = el("div", { class: "stack" });

  async function submit() {
    const [{ key }, { kbps }] = await Promise.all([
      api("POST", `${path}/stream-key`),
      api("GET", "video"),
    ]);
    const rates = { video: kbps - AUDIO_KBPS, audio: AUDIO_KBPS };
    fill(made, copyable(t("dealer.obs.token"), key), el("p", {}, t("dealer.obs.rates", rates)));
  }

  const fields = [
    el("p", {}, t("dealer.obs.how"), " ", t("dealer.obs.codec")),
    copyable(t("dealer.obs.server"), `${location.origin}/api/v1/${path}/whip`),
    made,
    el("p", { class: "muted" }, t("dealer.obs.key")),
  ];
  fill(body, staffForm(fields, { label: t("dealer.obs.make"), submit }));
}

/** @param {string} label @param {string} value */
function copyable(label, value) {
  const input = el("input", { readonly: true, dir: "ltr", value });
  // Plain HTTP has no clipboard API, so the text selects itself.
  input.addEventListener("focus", () => input.select());
  return el("label", { class: "field" }, label, input);
}
