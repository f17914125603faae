// This device's camera and microphone are published by WHIP. After a reload they resume. Where the
// room has no video, the camera stays local, for the card reader and the stills.

import { keepConnected } from "./connection.js";

const PICTURE = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 25 } };
/** This stands in for the id of a source, so that a reload never puts a local camera on air. */
const LOCAL = "local";
const DEVICE_KEY = "puntobanco.camera";
const MICROPHONE_KEY = "puntobanco.microphone";

/** @type {Record<string, string>} */
const FAULTS = {
  NotAllowedError: "denied",
  NotFoundError: "no_camera",
  OverconstrainedError: "no_camera",
};

export class Camera {
  /** @type {"off" | "connecting" | "live" | "local"} */
  state = "off";
  /** This says why the camera is off, as the end of a key under `dealer.camera.`. */
  fault = "";
  kbps = 0;
  /** @type {MediaStream | null} */
  stream = null;
  /** @type {MediaDeviceInfo[]} */
  devices = [];
  /** Browsers offer a camera only over HTTPS or at localhost. */
  possible = Boolean(navigator.mediaDevices);
  #starts = 0;
  #disconnect = () => {};
  #table;
  #publishes;
  #onChange;
  #storageKey;

  /** @param {string} table @param {() => boolean} publishes @param {() => void} onChange */
  constructor(table, publishes, onChange) {
    this.#publishes = publishes;
    this.#table = table;
    this.#onChange = onChange;
    this.#storageKey = `puntobanco.on_air.${table}`;
  }

  /** Carries on if this tab was on air when it was last loaded. */
  async resume() {
    const source = sessionStorage.getItem(this.#storageKey);
    if (source && this.possible && (source === LOCAL || this.#publishes())) await this.#start(source, true);
  }

  /** Goes on air, in place of any other source. @param {string} [deviceId] */
  async start(deviceId) {
    if (deviceId) localStorage.setItem(DEVICE_KEY, deviceId);
    const local = this.state === "local" || !this.#publishes();
    await this.#start(local ? LOCAL : crypto.randomUUID(), false);
  }

  stop(fault = "") {
    this.#starts++;
    this.#disconnect();
    release(this.stream);
    sessionStorage.removeItem(this.#storageKey);
    this.stream = null;
    this.state = "off";
    this.fault = fault;
    this.#onChange();
  }

  get microphone() {
    return this.stream?.getAudioTracks().at(0);
  }

  /** The choice is stored, so that a reload never unmutes the dealer. @param {boolean} on */
  setMicrophone(on) {
    if (this.microphone) this.microphone.enabled = on;
    sessionStorage.setItem(MICROPHONE_KEY, on ? "on" : "off");
    this.#onChange();
  }

  /** @param {string} source @param {boolean} resume */
  async #start(source, resume) {
    this.stop();
    const start = this.#starts;
    this.state = "connecting";
    this.#onChange();
    /** @type {MediaStream} */
    let stream;
    try {
      stream = await capture(source !== LOCAL);
    } catch (error) {
      const name = error instanceof Error ? error.name : "";
      return start === this.#starts ? this.stop(FAULTS[name] ?? "busy") : undefined;
    }
    if (start !== this.#starts) return release(stream);

    this.stream = stream;
    this.setMicrophone(sessionStorage.getItem(MICROPHONE_KEY) !== "off");
    stream.getVideoTracks()[0].onended = () => this.stop("unplugged");
    sessionStorage.setItem(this.#storageKey, source);
    if (source === LOCAL) this.state = "local";
    else this.#publish(stream, source, resume);
    const devices = await navigator.mediaDevices.enumerateDevices();
    this.devices = devices.filter((device) => device.kind === "videoinput");
    this.#onChange();
  }

  /** @param {MediaStream} stream @param {string} source @param {boolean} resume */
  #publish(stream, source, resume) {
    const start = this.#starts;
    this.#disconnect = keepConnected({
      path: () => `tables/${this.#table}/whip?source=${source}&resume=${resume}`,
      prepare: (peer) => send(peer, stream),
      onFlow: (kbps) => {
        resume ||= kbps !== null;
        this.state = kbps === null ? "connecting" : "live";
        this.kbps = kbps ?? 0;
        this.#onChange();
      },
      onRefusal: (code) => code === "stale" && start === this.#starts && this.stop("replaced"),
    });
  }
}

/**
 * Video still works where there is no microphone, or no permission to use it.
 * @param {boolean} audio
 */
async function capture(audio) {
  const chosen = localStorage.getItem(DEVICE_KEY);
  /** @param {MediaTrackConstraints} video */
  const open = (video) =>
    navigator.mediaDevices
      .getUserMedia({ video, audio })
      .catch(() => navigator.mediaDevices.getUserMedia({ video }));
  if (!chosen) return open(PICTURE);
  return open({ ...PICTURE, deviceId: { exact: chosen } }).catch(() => open(PICTURE));
}

/** @param {RTCPeerConnection} peer @param {MediaStream} stream */
function send(peer, stream) {
  for (const track of stream.getTracks()) {
    peer.addTransceiver(track, { direction: "sendonly", streams: [stream] });
  }
}

/** @param {MediaStream | null} stream */
function release(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}
