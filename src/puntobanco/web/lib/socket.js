// The socket. It reconnects by itself, notices a dead line or a sleep, and keeps the server's time.

import { backOff } from "./backoff.js";

/** @typedef {import("./wire.js").Messages} Messages */

const CHECK_MS = 1000;
const PING_EVERY_MS = 5000;
const PATIENCE_MS = 6000;
const SLEEP_MS = 5000;
const CLOCK_SAMPLES = 5;
const SESSION_ENDED = 4401;

export class Socket {
  /** Whether the server has answered since the last break or sleep. */
  live = false;
  /** @type {WebSocket | null} */
  #line = null;
  /** @type {Map<string, object>} */
  #follows = new Map();
  /** The latest message of each type and table, for those who listen late. @type {Map<string, any>} */
  #latest = new Map();
  /** @type {Set<{type: string, listener: (message: any) => void}>} */
  #listeners = new Set();
  /** @type {{trip: number, offset: number}[]} */
  #samples = [];
  #offset = Date.now() - performance.now();
  /** When each unanswered ping left. @type {number[]} */
  #pings = [];
  #askedAt = 0;
  #checkedAt = Date.now();
  #failures = 0;
  #retry = 0;
  #onSessionEnd;

  /** @param {{onSessionEnd?: () => void}} [options] by default the page then loads again */
  constructor({ onSessionEnd = () => location.reload() } = {}) {
    this.#onSessionEnd = onSessionEnd;
    this.#connect();
    setInterval(() => this.#check(), CHECK_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** The server's time in milliseconds, whatever this device's clock says. */
  now = () => performance.now() + this.#offset;

  /**
   * @param {string} table
   * @param {{glance?: boolean}} [options] a glance is not counted as a player
   */
  follow(table, { glance = false } = {}) {
    const request = { type: "follow", table, glance };
    this.#follows.set(table, request);
    this.#send(request);
  }

  /** @param {string} table */
  unfollow(table) {
    this.#follows.delete(table);
    this.#send({ type: "unfollow", table });
  }

  /**
   * Calls the listener with the latest messages of a type at once, and then with each new one.
   * @template {keyof Messages} Type
   * @param {Type} type
   * @param {(message: Messages[Type]) => void} listener
   * @returns {() => void} stops listening
   */
  on(type, listener) {
    for (const message of this.#latest.values()) if (message.type === type) listener(message);
    return this.#listen(type, listener);
  }

  /**
   * Calls the listener whenever `live` changes.
   * @param {(live: boolean) => void} listener
   */
  onLive(listener) {
    return this.#listen("live", listener);
  }

  /** @param {string} type @param {(message: any) => void} listener */
  #listen(type, listener) {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** @param {string} type @param {unknown} message */
  #tell(type, message) {
    for (const entry of [...this.#listeners]) if (entry.type === type) entry.listener(message);
  }

  /** @param {boolean} live */
  #setLive(live) {
    if (live === this.live) return;
    this.live = live;
    this.#tell("live", live);
  }

  #connect() {
    clearTimeout(this.#retry);
    const line = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/ws`);
    this.#line = line;
    this.#pings = [];
    this.#samples = [];
    this.#askedAt = performance.now();
    line.onopen = () => {
      this.#ping();
      for (const request of this.#follows.values()) this.#send(request);
    };
    line.onmessage = (event) => this.#receive(JSON.parse(event.data));
    line.onclose = (event) => {
      this.#drop();
      if (event.code === SESSION_ENDED) this.#onSessionEnd();
    };
  }

  /** Gives the line up without waiting for it to close, which a half-open one never does. */
  #drop() {
    const line = this.#line;
    if (!line) return;
    line.onopen = line.onmessage = line.onclose = null;
    line.close();
    this.#line = null;
    this.#setLive(false);
    this.#retry = setTimeout(() => this.#connect(), backOff(++this.#failures));
  }

  /** @param {object} request */
  #send(request) {
    if (this.#line?.readyState === WebSocket.OPEN) this.#line.send(JSON.stringify(request));
  }

  #ping() {
    if (!this.#pings.length) this.#askedAt = performance.now();
    this.#pings.push(performance.now());
    this.#send({ type: "ping" });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "pong") return this.#setClock(Date.parse(message.now));
    const table = message.table?.id ?? message.table ?? message.round?.table ?? "";
    if (message.type !== "error") this.#latest.set(`${message.type} ${table}`, message);
    this.#tell(message.type, message);
  }

  /** @param {number} serverTime */
  #setClock(serverTime) {
    const arrived = performance.now();
    const trip = arrived - (this.#pings[0] ?? arrived);
    this.#pings = [];
    // The quickest recent trip bounds the error best.
    const sample = { trip, offset: serverTime + trip / 2 - arrived };
    // Samples that this one contradicts were taken before one of the clocks was set.
    const agreeing = this.#samples.filter(
      (old) => Math.abs(old.offset - sample.offset) <= old.trip + trip,
    );
    this.#samples = [...agreeing, sample].slice(-CLOCK_SAMPLES);
    this.#offset = this.#samples.reduce((a, b) => (b.trip < a.trip ? b : a)).offset;
    this.#failures = 0;
    this.#setLive(true);
  }

  #check() {
    const slept = Date.now() - this.#checkedAt > SLEEP_MS;
    this.#checkedAt = Date.now();
    if (slept && !document.hidden) return this.#wake();
    const waiting = this.#pings.length > 0 || this.#line?.readyState === WebSocket.CONNECTING;
    const silence = performance.now() - this.#askedAt;
    if (waiting && silence > PATIENCE_MS) this.#drop();
    else if (!waiting && this.#line && silence > PING_EVERY_MS) this.#ping();
  }

  /** After a sleep, neither the line nor the clock is trusted until the server has answered. */
  #wake() {
    this.#checkedAt = Date.now();
    this.#samples = [];
    this.#setLive(false);
    if (!this.#line) this.#connect();
    else if (this.#line.readyState === WebSocket.OPEN) this.#ping();
  }
}
