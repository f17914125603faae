// This runs one WebRTC stream, by WHIP or WHEP, and reconnects it until it is stopped.

import { fetchAsAccount, launch } from "../lib/launch.js";
import { backOff, sleep } from "../lib/net/backoff.js";
import { timeoutSignal } from "../lib/net/timeout.js";

const SAMPLE_MS = 500;
/** A frozen picture would mislead, so a stream that is silent for this long is not shown. */
const SILENT_MS = 3000;
/** Reconnecting costs a key frame or two, so a slow device gets this long to recover first. */
const LOST_MS = 12_000;
const ANSWER_WITHIN_MS = 8000;
const RATE_OVER_SAMPLES = 10;

/**
 * @typedef {object} Options
 * @property {() => string} path under /api/v1/, asked afresh for each try
 * @property {(peer: RTCPeerConnection) => void} prepare adds the transceivers
 * @property {(kbps: number | null) => void} onFlow the bit rate, or null while no picture flows
 * @property {(code: string) => void} [onRefusal]
 */

/**
 * @param {Options} options
 * @returns {() => void} stops it
 */
export function keepConnected({ path, prepare, onFlow, onRefusal }) {
  let stopped = false;
  let failures = 0;
  /** @type {RTCPeerConnection | null} */
  let peer = null;
  /** @type {string | null} */
  let resource = null;

  function disconnect() {
    peer?.close();
    if (resource) fetchAsAccount(resource, { method: "DELETE", keepalive: true }).catch(() => {});
    peer = resource = null;
  }

  async function connect() {
    // The server has an address that we can reach, so there is no STUN and no trickle.
    const own = (peer = new RTCPeerConnection({ bundlePolicy: "max-bundle" }));
    prepare(own);
    await own.setLocalDescription();
    const response = await fetchAsAccount(`/api/v1/${path()}`, {
      method: "POST",
      headers: { "Content-Type": "application/sdp" },
      body: own.localDescription?.sdp,
      signal: timeoutSignal(ANSWER_WITHIN_MS),
    });
    if (!response.ok) return onRefusal?.((await response.json()).code);
    resource = response.headers.get("Location");
    await own.setRemoteDescription({ type: "answer", sdp: await response.text() });
    await follow(own);
  }

  /** Returns when the stream is lost. @param {RTCPeerConnection} own */
  async function follow(own) {
    let samples = [await counters(own)];
    let flowedAt = samples[0].at;
    for (;;) {
      await sleep(SAMPLE_MS);
      if (peer !== own || isBroken(own)) return;
      const [first, last, sample] = [samples[0], samples[samples.length - 1], await counters(own)];
      samples = [...samples, sample].slice(-RATE_OVER_SAMPLES);
      if (sample.picture > last.picture) {
        flowedAt = sample.at;
        failures = 0;
        if (!stopped) onFlow(Math.round((8 * (sample.all - first.all)) / (sample.at - first.at)));
      } else if (stopped || sample.at - flowedAt > LOST_MS) return;
      else if (sample.at - flowedAt > SILENT_MS) onFlow(null);
    }
  }

  async function run() {
    while (!stopped) {
      // Whether the network or the negotiation failed, the remedy is to reconnect.
      await connect().catch(() => {});
      disconnect();
      if (stopped) return;
      onFlow(null);
      await sleep(backOff(++failures));
    }
  }

  function stop() {
    stopped = true;
    removeEventListener("pagehide", disconnect);
    stopListening?.();
    disconnect();
  }

  addEventListener("pagehide", disconnect);
  // A launched page stays open after its session has ended.
  const stopListening = launch?.onEnd(stop);
  void run();
  return stop;
}

/** @param {RTCPeerConnection} peer */
function isBroken(peer) {
  const closedByServer = peer.getReceivers()[0]?.transport?.state === "closed";
  return closedByServer || ["disconnected", "failed", "closed"].includes(peer.connectionState);
}

/** Counts the bytes of video, and of all media, so far. @param {RTCPeerConnection} peer */
async function counters(peer) {
  const sample = { picture: 0, all: 0 };
  (await peer.getStats()).forEach((report) => {
    if (report.type !== "inbound-rtp" && report.type !== "outbound-rtp") return;
    const bytes = report.bytesReceived ?? report.bytesSent ?? 0;
    sample.all += bytes;
    if (report.kind === "video") sample.picture += bytes;
  });
  return { ...sample, at: performance.now() };
}
