// Any console that shows a picture sends a still of the felt as a result is confirmed.

import { api, explain } from "../../lib/api.js";
import { asJpeg, grab } from "./frames.js";

/** @param {import("../state/model.js").ConsoleModel} model @param {() => HTMLVideoElement | null} picture */
export function sendStills(model, picture) {
  /** This round has all its cards. @type {{id: string, frame: HTMLCanvasElement | null} | null} */
  let awaited = null;
  let confirming = false;

  function take() {
    const video = picture();
    return video && grab(video);
  }

  /** @param {string} id @param {HTMLCanvasElement | null} frame */
  async function send(id, frame) {
    const jpeg = frame && (await asJpeg(frame));
    // The round may have been voided, or the room may keep no stills. Neither concerns the dealer.
    if (jpeg) await api("PUT", `rounds/${id}/still`, jpeg).catch(explain);
  }

  model.subscribe(() => {
    const { round } = model;
    const pressed = model.entries.waiting.some(({ action }) => action === "result");
    // On a slow connection the cards may be gone by the time that the answer comes.
    if (awaited && pressed && !confirming) awaited.frame = take();
    confirming = pressed;
    if (awaited && (round?.id !== awaited.id || round.phase === "settled")) {
      void send(awaited.id, awaited.frame ?? take());
    }
    // A console that hears of the result late would photograph some other moment.
    const inTime = model.socket.live || awaited?.frame;
    if (round?.phase !== "dealing" || round.next || !inTime) awaited = null;
    else if (awaited?.id !== round.id) awaited = { id: round.id, frame: null };
  });
}
