// A still is a picture of the felt from the moment that a dealer confirmed a result.

import { iconButton } from "../lib/controls.js";
import { el, fill, loadStyles, set } from "../lib/dom.js";
import { dateTime, loadWords, t } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { api } from "../lib/net/api.js";

/** @typedef {Schemas["StillView"]} Still */

/**
 * Fetches those stills of some rounds that this person may see, by round.
 * @param {{id: string}[]} rounds at most 50
 */
export async function fetchStills(rounds) {
  const query = new URLSearchParams(rounds.map(({ id }) => ["round", id]));
  /** @type {Still[]} */
  const stills = rounds.length ? (await api("GET", `stills?${query}`)).stills : [];
  if (stills.length) await Promise.all([loadWords("still"), loadStyles("parts/still.css")]);
  return new Map(stills.map((still) => [still.round, still]));
}

/** The picture loads when it is scrolled to, and a press enlarges it. @param {Still} still */
export function stillView(still) {
  const image = picture(still, "lazy");
  const button = el("button", { class: "still", "aria-label": t("still.enlarge") }, image);
  set(button, { "--shape": still.width / still.height, onclick: () => enlarge(still) });
  // Newer stills may have taken its space since it was listed.
  image.addEventListener("error", () => button.remove());
  return button;
}

/** @param {Still} still @param {"lazy" | "eager"} loading */
function picture({ url, width, height }, loading) {
  // `loading` must be set before `src`, or the picture is fetched at once.
  const image = el("img", { loading, src: !launch && url, width, height, alt: t("still.title") });
  launch?.loadPicture(image, url);
  return image;
}

/** The dialog is outside the sheet, which may be drawn again meanwhile. @param {Still} still */
function enlarge(still) {
  const whole = { "aria-label": t("still.zoom"), "aria-pressed": false };
  const zoom = el("button", whole, picture(still, "eager"));
  const frame = el("div", { class: "still-frame" }, zoom);
  zoom.addEventListener("click", ({ detail }) => {
    // The second click of a double click was meant for the small picture.
    if (detail > 1) return;
    set(zoom, { "aria-pressed": zoom.getAttribute("aria-pressed") !== "true" });
    zoom.scrollIntoView({ block: "center", inline: "center" });
  });
  const dialog = el("dialog", { class: "still-dialog", "aria-label": t("still.title") });
  fill(
    dialog,
    el(
      "header",
      {},
      el("p", {}, t("still.title")),
      iconButton("close", t("close"), { onclick: () => dialog.close() }),
    ),
    frame,
    el("p", { class: "muted" }, t("still.kept", { time: dateTime(still.kept_until) })),
  );
  set(dialog, {
    onclose: () => dialog.remove(),
    // Escape would close the sheet behind the dialog too.
    onkeydown: (event) => event.stopPropagation(),
  });
  document.body.append(dialog);
  dialog.showModal();
}
