/* eslint-disable no-restricted-properties -- These are used only where `canFillScreen` is true. */

import { readStored, writeStored } from "./storage.js";

const KEPT_MS = 15_000;

/** An iPhone has no full screen for pages. */
export const canFillScreen = Boolean(document.fullscreenEnabled);

export function isFullScreen() {
  return canFillScreen && document.fullscreenElement !== null;
}

/** The page stays as it is if the browser refuses. @param {boolean} on */
export async function setFullScreen(on) {
  if (!canFillScreen) return;
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
    () => {},
  );
}

/**
 * A browser leaves full screen for each new page, such as another table or language, and goes back
 * only after a tap. So the first tap on the new page asks for it again.
 */
export function keepFullScreen() {
  addEventListener("beforeunload", () => {
    writeStored("full-screen", isFullScreen() ? Date.now() : null);
  });
  if (Date.now() - readStored("full-screen", 0) < KEPT_MS) {
    addEventListener("click", () => void setFullScreen(true), { once: true });
  }
}
