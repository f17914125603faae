// This plays a table's video. It starts muted, since browsers autoplay nothing with sound.

import { el } from "../lib/dom.js";
import { keepConnected } from "./connection.js";

/**
 * @param {string} table
 * @param {() => void} onChange called when `playing` or `kbps` may have changed
 */
export function videoScreen(table, onChange) {
  const element = el("video", { autoplay: true, playsinline: true, "aria-hidden": true });
  element.muted = true;
  element.disablePictureInPicture = true;
  /** @type {(() => void) | null} */
  let stop = null;
  let flowing = false;

  const screen = {
    element,
    kbps: 0,
    get playing() {
      return flowing && element.readyState >= element.HAVE_CURRENT_DATA;
    },
    /** @param {boolean} on */
    watch(on) {
      if (on === Boolean(stop)) return;
      stop?.();
      element.srcObject = null;
      stop = on ? keepConnected({ path: () => `tables/${table}/whep`, prepare, onFlow }) : null;
      onFlow(null);
    },
  };

  /** @param {RTCPeerConnection} peer */
  function prepare(peer) {
    const stream = new MediaStream();
    for (const kind of ["video", "audio"]) peer.addTransceiver(kind, { direction: "recvonly" });
    peer.ontrack = ({ track }) => {
      stream.addTrack(track);
      if (element.srcObject !== stream) element.srcObject = stream;
    };
  }

  /** @param {number | null} kbps */
  function onFlow(kbps) {
    screen.kbps = kbps ?? 0;
    flowing = kbps !== null;
    // A phone may refuse to resume with sound after a reconnect, but it plays without.
    if (flowing && element.paused) element.play().catch(() => (element.muted = true));
    onChange();
  }

  element.addEventListener("loadeddata", onChange);
  element.addEventListener("volumechange", onChange);
  return screen;
}
