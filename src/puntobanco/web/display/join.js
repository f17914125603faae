// The QR code leads to the table. In a private room, a form adds the room's code to it.

import { whenChanged } from "../lib/changes.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { readInBackground } from "../lib/net/api.js";
import { poll } from "../lib/net/poll.js";

/** @typedef {Schemas["JoinView"]} Join */

const CHECK_EVERY_MS = 15_000;

/** The server never tells a TV the room's code, so the host gives it in the page's address. */
export function givenCode() {
  return new URLSearchParams(location.search).get("code") ?? "";
}

/** @param {string} table @returns {Promise<Join>} */
export function loadJoin(table) {
  return readInBackground(`join?${new URLSearchParams({ table, code: givenCode() })}`);
}

/** The form loads this page again with the code in its address. */
export function codeForm() {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => name !== "code");
  const code = el("input", {
    name: "code",
    required: true,
    maxlength: 100,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
  });
  return el(
    "form",
    { class: "stack" },
    givenCode() && el("p", { class: "error", role: "alert" }, t("display.wrong_code")),
    kept.map(([name, value]) => el("input", { type: "hidden", name, value })),
    el("label", { class: "field" }, t("display.code"), code),
    el("button", { class: "button primary" }, t("display.use_code")),
  );
}

/** @param {string} table @param {Join} join */
export function joinView(table, join) {
  const element = el("section", { class: "tv-join" });
  const show = whenChanged((/** @type {Join} */ { url, qr, needs_code }) => {
    const { host, hostname } = new URL(url);
    const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
    const note = onlyHere ? "only_here" : needs_code ? "needs_code" : "credits";
    const offer = el("summary", {}, t(givenCode() ? "display.change_code" : "display.add_code"));
    fill(
      element,
      el("img", { src: qr, alt: t("display.qr", { url }) }),
      el("h2", {}, t("display.join")),
      el("p", { class: "tv-address", dir: "ltr" }, host),
      el("p", { class: "muted" }, t(`display.${note}`)),
      needs_code && el("details", { class: "tv-code" }, offer, codeForm()),
    );
  });
  show(join);
  // The host may change the room's code, and an invitation runs out.
  poll(() => loadJoin(table).then(show), CHECK_EVERY_MS, CHECK_EVERY_MS);
  return element;
}
