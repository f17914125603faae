// The reader's switch under the monitor, and the steps of marking the two areas.

import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api, explain } from "../../lib/net/api.js";
import { faultOf, HALVES } from "./areas.js";
import { overlayView } from "./overlay.js";

/** @import { Area } from "./areas.js" */

/**
 * @param {import("./reading.js").Reading} reading
 * @param {() => HTMLVideoElement | null} picture
 * @param {(text: string) => void} warn
 */
export function readerControls(reading, picture, warn) {
  /** @type {{player: Area | null, dragged: Area | null, fault: string} | null} */
  let marking = null;
  /** This is the command to show where the server lacks the reader. */
  let install = "";
  const overlay = overlayView(mark);

  /** @param {string} key @param {() => unknown} onclick */
  const button = (key, onclick) => el("button", { class: "button", onclick }, t(`reader.${key}`));
  const power = button("start", () => (reading.on ? reading.choose(false) : start()));
  const remark = button("mark_again", startMarking);
  const whileMarking = [
    button("left_half", () => mark(HALVES.left, true)),
    button("right_half", () => mark(HALVES.right, true)),
    button("cancel", () => {
      marking = null;
      show();
    }),
  ];
  const status = el("p", { role: "status" });
  const buttons = el("div", { class: "row" }, power, remark, whileMarking);
  const element = el("div", { class: "reader-controls" }, buttons, status);

  async function start() {
    try {
      const reader = await api("GET", "reader");
      install = reader.installed ? "" : reader.install;
    } catch (error) {
      return warn(explain(error));
    }
    if (install) show();
    else if (reading.areas) reading.choose(true);
    else startMarking();
  }

  function startMarking() {
    marking = { player: null, dragged: null, fault: "" };
    reading.choose(false);
  }

  /** @param {Area} area @param {boolean} finished */
  function mark(area, finished) {
    if (!marking) return;
    const { player } = marking;
    const fault = finished ? faultOf(area, player) : "";
    if (!finished || fault) marking = { player, dragged: finished ? null : area, fault };
    else if (!player) marking = { player: area, dragged: null, fault };
    else {
      marking = null;
      reading.choose(true, { player, banker: area });
    }
    show();
  }

  function words() {
    if (install) return t("reader.missing");
    if (!marking) return reading.status === "off" ? "" : t(`reader.status.${reading.status}`);
    if (!picture()) return t("reader.status.no_picture");
    const step = t(`reader.mark.${marking.player ? "banker" : "player"}`);
    return marking.fault ? `${t(`reader.mark.${marking.fault}`)} ${step}` : step;
  }

  function areasToDraw() {
    if (!marking) return reading.on ? reading.areas : null;
    const { player, dragged } = marking;
    if (!player) return dragged && { player: dragged };
    return dragged ? { player, banker: dragged } : { player };
  }

  const showStatus = whenChanged((/** @type {string} */ text, /** @type {string} */ code) =>
    fill(status, text, code && el("code", { dir: "ltr" }, code)),
  );
  // A dealer who trusts the camera must hear that it has stopped.
  const warnIfStalled = whenChanged((/** @type {boolean} */ stalled) => {
    if (stalled) warn(t("reader.status.stalled"));
  });

  function show() {
    const [video, { frame }] = [picture(), reading];
    power.hidden = Boolean(marking);
    write(power, t(reading.on ? "reader.stop" : "reader.start"));
    remark.hidden = !reading.on;
    for (const each of whileMarking) each.hidden = !marking;
    set(element, { "data-status": marking ? "marking" : reading.status });
    showStatus(words(), install);
    warnIfStalled(reading.status === "stalled");
    set(overlay.element, { "data-marking": Boolean(marking && video) });
    const cards = reading.watcher.inView.flatMap(({ seen: { x, y, card, sure } }) =>
      frame ? [{ x: x / frame.width, y: y / frame.height, card, sure }] : [],
    );
    overlay.show(
      video ? video.videoHeight / video.videoWidth : 1,
      (video && areasToDraw()) ?? {},
      cards,
    );
  }

  reading.subscribe(show);
  return { element, overlay: overlay.element, show };
}
