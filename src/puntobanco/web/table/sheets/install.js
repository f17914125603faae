// Only some browsers let a page install itself, and only over HTTPS. The others need directions.

import { canInstall, install } from "../../lib/device/install.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, { state, closeSheet }) {
  const onclick = () => install().then(closeSheet);
  const steps = canInstall()
    ? [el("div", {}, el("button", { class: "button primary", onclick }, t("settings.install")))]
    : ["iphone", "android"].map((device) => el("p", {}, t(`settings.install.${device}`)));
  const isGuest = !state.account.registered;
  const guest = isGuest && el("p", { class: "muted" }, t("settings.install.guest"));
  fill(body, el("div", { class: "stack" }, el("p", {}, t("settings.install.why")), steps, guest));
}
