// The dealer's video plays behind the hands, with two switches. The game never waits for it.

import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { onPreferences, preference, setPreference } from "../lib/device/preferences.js";
import { shareSize } from "../lib/device/sizes.js";
import { el, fill, loadStyles, set } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { api, explain } from "../lib/net/api.js";
import { videoScreen } from "./screen.js";

/**
 * @param {HTMLElement} element is marked `data-playing` while a picture shows
 * @param {Pick<import("../lib/context.js").Context, "socket"> & {state: {table: {id: string} | null}}} context
 */
export async function mount(element, { state, socket }) {
  await Promise.all([loadWords("video"), loadStyles("video/video.css")]);
  if (!state.table || !("RTCPeerConnection" in window)) return;
  const screen = videoScreen(state.table.id, show);
  const video = screen.element;
  const sound = el("button", {
    class: "icon-button",
    onclick: () => (video.muted = !video.muted),
  });
  const picture = el("button", {
    class: "icon-button",
    onclick: () => setPreference("video", !preference("video")),
  });
  const badge = el("span", { class: "on-air" }, t("video.live"));
  const switches = el("div", { class: "video-switches" }, sound, picture);
  video.addEventListener("click", () => (video.muted = false));
  element.classList.add("video-stage");
  shareSize(element, (width, height) => ({ "data-wide": width >= height * 2.4 }));
  fill(element, video, badge, switches);

  const drawSwitches = whenChanged((/** @type {boolean} */ on, /** @type {boolean} */ muted) => {
    setIcon(sound, muted ? "mute" : "sound", t(muted ? "video.unmute" : "video.mute"));
    setIcon(picture, on ? "video" : "videoOff", t(on ? "video.hide" : "video.show"));
  });
  let offered = false;

  function show() {
    set(element, { "data-playing": screen.playing });
    switches.hidden = !offered;
    sound.hidden = badge.hidden = !screen.playing;
    drawSwitches(preference("video"), video.muted);
  }

  /** A hidden, muted page stops its stream, which leaves the Wi-Fi to the others. */
  function updateStream() {
    screen.watch(offered && preference("video") && !(document.hidden && video.muted));
    show();
  }

  /** The server may have been restarted, with or without video. */
  async function fetchStatus() {
    const answer = await api("GET", "video").catch((error) => void explain(error));
    if (answer) offered = !["off", "missing"].includes(answer.status);
    updateStream();
  }

  show();
  document.addEventListener("visibilitychange", updateStream);
  const stops = [onPreferences(updateStream), socket.onLive((live) => live && void fetchStatus())];
  await fetchStatus();
  return () => {
    for (const stop of stops) stop();
    document.removeEventListener("visibilitychange", updateStream);
    screen.watch(false);
  };
}

/** @param {HTMLElement} button @param {import("../art/icons.js").IconName} name @param {string} label */
function setIcon(button, name, label) {
  set(button, { "aria-label": label, title: label });
  fill(button, icon(name));
}
