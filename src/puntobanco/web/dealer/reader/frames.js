// Frames of the monitor's picture, for the reader and for the still of a round.

import { el } from "../../lib/dom.js";

/** These are the server's limits. */
const LONGEST_SIDE = 1280;
const MOST_BYTES = 512 * 1024;
const QUALITIES = [0.85, 0.6, 0.3];

/** @param {HTMLVideoElement} video */
export function grab(video) {
  const scale = Math.min(LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight), 1);
  const [width, height] = [video.videoWidth, video.videoHeight].map((n) => Math.round(n * scale));
  const frame = el("canvas", { width, height });
  frame.getContext("2d")?.drawImage(video, 0, 0, width, height);
  return frame;
}

/** A grainy picture needs a lower quality to fit. @param {HTMLCanvasElement} frame */
export async function asJpeg(frame) {
  for (const quality of QUALITIES) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((done) => frame.toBlob(done, "image/jpeg", quality));
    if (jpeg && jpeg.size <= MOST_BYTES) return jpeg;
  }
  return null;
}
