// A console that shows the table's picture sends a still of the felt as a result is confirmed.

import { api, explain } from "../../lib/net/api.js";
import { sleep } from "../../lib/net/backoff.js";
import { asJpeg, grab } from "./frames.js";

/** The first still stays, so a console that only watches lets the one with the camera go first. */
const WATCHER_WAITS_MS = 2000;

/**
 * @param {import("../state/model.js").ConsoleModel} model
 * @param {ReturnType<typeof import("../views/monitor.js").monitorView>} monitor
 */
export function sendStills(model, { camera, picture }) {
  /** This round has all its cards. @type {{id: string, frame: HTMLCanvasElement | null} | null} */
  let awaited = null;
  let confirming = false;

  function take() {
    // A camera that is neither on air nor the dealer's may be pointing at anything.
    const video = camera.state === "local" && !model.mine ? null : picture();
    return video && grab(video);
  }

  /** @param {string} id @param {HTMLCanvasElement | null} frame */
  async function send(id, frame) {
    const jpeg = frame && (await asJpeg(frame));
    if (camera.state === "off") await sleep(WATCHER_WAITS_MS);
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
