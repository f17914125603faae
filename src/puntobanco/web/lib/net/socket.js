// The socket reconnects by itself, notices a dead connection or a sleep, keeps the server's time,
// and sends again the slips that had no answer.

import { actsAsOtherThan } from "./api.js";
import { backOff } from "./backoff.js";
import { launch } from "../launch.js";
import { endSession, isSessionLost } from "./session.js";

const CHECK_MS = 1000;
/** Any message shows that the connection works, so then a ping is needed only for the clock. */
const PING_AFTER_MS = { silence: 5000, ping: 30_000 };
const QUIET_MS = 6000;
/**
 * A silent connection is kept this long. A busy server is slowest over new connections, and a crowd
 * that gave them up would only open more. After a sleep, silence more likely means a dead one.
 */
const TIMEOUT_MS = { opening: 20_000, open: 12_000, woken: QUIET_MS };
const SLEEP_MS = 5000;
const CLOCK_SAMPLES = 5;
const CHAT_LINES = 30;
const SESSION_ENDED = 4401;
const TRY_AGAIN_LATER = 1013;
/** Being told to try later counts as this many failures, which makes a pause of over a second. */
const FAILURES_WHEN_BUSY = 4;

/** After an outage, each page puts its background reads off for 2 to 10 seconds. */
const backgroundReadDelay = () => 2000 + Math.random() * 8000;

export class Socket {
  /** This is true once the server has answered since the last disconnect or sleep. */
  live = false;
  /** This is the latest message about the account. @type {Messages["me"] | null} */
  me = null;
  /** This counts the times that the account has changed while the socket was down. */
  missedUpdates = 0;
  /** Background reads wait until this time, by `performance.now()`. */
  backgroundReadsAt = 0;
  /** @type {WebSocket | null} */
  #connection = null;
  /** @type {Map<string, Schemas["Follow"]>} */
  #follows = new Map();
  /** A late listener is sent the latest message of each type and table. @type {Map<string, any>} */
  #latest = new Map();
  /** @type {Set<{type: string, listener: (message: any) => void}>} */
  #listeners = new Set();
  /** @type {{trip: number, offset: number}[]} */
  #samples = [];
  #offset = Date.now() - performance.now();
  /** These are the times at which the unanswered pings were sent. @type {number[]} */
  #pings = [];
  /** @type {Map<unknown, {slip: Schemas["SlipRequest"], resolve: (answer: any) => void}>} */
  #unanswered = new Map();
  #slipsSent = 0;
  #askedAt = 0;
  #pingedAt = 0;
  #heardAt = 0;
  #timeout = TIMEOUT_MS.opening;
  #pongs = 0;
  #awaitsMe = true;
  #checkedAt = Date.now();
  #failures = 0;
  #retry = 0;
  #onSessionEnd;

  /** @param {{onSessionEnd?: () => void}} [options] by default, what `watchSession` was told */
  constructor({ onSessionEnd = endSession } = {}) {
    this.#onSessionEnd = onSessionEnd;
    this.#connect();
    launch?.onEnd(() => this.#drop());
    setInterval(() => this.#check(), CHECK_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Returns the server's time in milliseconds, whatever this device's clock says. */
  now = () => performance.now() + this.#offset;

  /**
   * @param {string} table
   * @param {{glance?: boolean}} [options] a glance is not counted as a player
   */
  follow(table, { glance = false } = {}) {
    const request = { type: /** @type {const} */ ("follow"), table, glance };
    this.#follows.set(table, request);
    this.#send(request);
  }

  /** @param {string} table */
  unfollow(table) {
    this.#follows.delete(table);
    for (const key of this.#latest.keys()) if (key.endsWith(` ${table}`)) this.#latest.delete(key);
    this.#send({ type: "unfollow", table });
  }

  /**
   * Sends a slip now, and again on each new connection until it is answered or given up.
   * @param {Schemas["SlipBody"] & {table: string}} body
   * @param {AbortSignal} signal gives it up, and the promise then never settles
   * @returns {Promise<{slip: Slip} | {problem: {code: string}}>}
   */
  sendSlip(body, signal) {
    const slip = { type: /** @type {const} */ ("slip"), id: ++this.#slipsSent, ...body };
    if (!this.#awaitsMe) this.#send(slip);
    signal.addEventListener("abort", () => this.#unanswered.delete(slip.id));
    return new Promise((resolve) => this.#unanswered.set(slip.id, { slip, resolve }));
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

  /**
   * Calls the listener on each new connection, after which the server sends its whole state again.
   * @param {() => void} listener
   */
  onOpen(listener) {
    return this.#listen("open", listener);
  }

  /** @param {string} type @param {(message: any) => void} listener */
  #listen(type, listener) {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** @param {string} type @param {unknown} message */
  #emit(type, message) {
    for (const entry of [...this.#listeners]) if (entry.type === type) entry.listener(message);
  }

  /** @param {boolean} live */
  #setLive(live) {
    if (live === this.live) return;
    this.live = live;
    this.#emit("live", live);
  }

  #connect() {
    clearTimeout(this.#retry);
    // With no token, the socket would act for whoever the cookie names.
    if (launch && !launch.token) return;
    const protocols = launch ? ["puntobanco", `bearer.${launch.token}`] : [];
    const connection = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/ws`, protocols);
    this.#connection = connection;
    this.#pings = [];
    this.#samples = [];
    this.#pongs = 0;
    this.#awaitsMe = true;
    this.#timeout = TIMEOUT_MS.opening;
    const started = (this.#askedAt = performance.now());
    let opened = false;
    connection.onopen = () => {
      opened = true;
      this.#emit("open", null);
      // One failure may be this page's own. After more, other pages are probably reconnecting too.
      if (this.#failures > 1) this.backgroundReadsAt = performance.now() + backgroundReadDelay();
      this.#send({ type: "lean" });
      this.#ping();
      for (const request of this.#follows.values()) this.#send(request);
    };
    connection.onmessage = (event) => this.#receive(JSON.parse(event.data));
    connection.onclose = async ({ code }) => {
      if (code === TRY_AGAIN_LATER) this.#failures = Math.max(this.#failures, FAILURES_WHEN_BUSY);
      this.#drop(opened ? 0 : performance.now() - started);
      if (code === SESSION_ENDED || (!opened && (await isSessionLost()))) this.#onSessionEnd();
    };
  }

  /**
   * Drops the connection without waiting for it to close, which a half-open one never does.
   * @param {number} [waited] counts towards the pause, since browsers delay repeated tries too
   */
  #drop(waited = 0) {
    const connection = this.#connection;
    if (!connection) return;
    connection.onopen = connection.onmessage = connection.onclose = null;
    connection.close();
    this.#connection = null;
    this.#setLive(false);
    const pause = Math.max(backOff(1), backOff(++this.#failures) - waited);
    this.#retry = setTimeout(() => this.#connect(), pause);
  }

  /** @param {Schemas["Follow" | "Unfollow" | "Ping" | "Lean" | "SlipRequest"]} request */
  #send(request) {
    if (this.#connection?.readyState !== WebSocket.OPEN) return;
    this.#connection.send(JSON.stringify(request));
  }

  /** Whether the page is waiting for the connection to open, or for the answer to a ping. */
  get #waiting() {
    const opening = this.#connection?.readyState === WebSocket.CONNECTING;
    return opening || this.#pings.length > 0;
  }

  #ping() {
    if (!this.#waiting) this.#askedAt = performance.now();
    this.#pings.push((this.#pingedAt = performance.now()));
    this.#send({ type: "ping" });
  }

  /** @param {any} message */
  #receive(message) {
    this.#heardAt = performance.now();
    if (message.type === "pong") return this.#setClock(Date.parse(message.now));
    if (message.type === "several") {
      // A listener that throws then loses only its own message.
      for (const each of message.messages) queueMicrotask(() => this.#receive(each));
      return;
    }
    if (message.type === "answer") return this.#takeAnswer(message);
    if (message.type === "chat_added") {
      const earlier = this.#latest.get(`chat ${message.table}`)?.chat ?? [];
      message = { ...message, type: "chat", chat: [...earlier, ...message.chat].slice(-CHAT_LINES) };
    }
    if (message.type === "me") {
      if (actsAsOtherThan(message.id)) return this.#onSessionEnd();
      this.#takeMe(message);
    }
    const table = message.table?.id ?? message.table ?? message.round?.table ?? "";
    // A message may have been on its way when its table was unfollowed.
    if (message.type !== "error" && table && !this.#follows.has(table)) return;
    if (message.type !== "error") this.#latest.set(`${message.type} ${table}`, message);
    this.#emit(message.type, message);
  }

  /** @param {Messages["me"]} me */
  #takeMe(me) {
    const moved = me.revision - (this.me ?? me).revision;
    // Only a restored backup lowers the revision, and then all of the page's state is wrong.
    if (moved < 0 && this.#awaitsMe) location.reload();
    if (moved > 0 && (this.#awaitsMe || !this.live)) this.missedUpdates += 1;
    // Only now is it known that this connection acts for the account that the slips are from.
    if (this.#awaitsMe) for (const { slip } of this.#unanswered.values()) this.#send(slip);
    this.#awaitsMe = false;
    this.me = me;
  }

  /** @param {Schemas["SlipAccepted"]} answer or a refusal, which has no `account` */
  #takeAnswer(answer) {
    // Views lay a slip over its round, so the answer's own `id` must not stay in it.
    const { type: _type, id, ok, account, ...slip } = answer;
    this.#unanswered.get(id)?.resolve(ok ? { slip } : { problem: slip });
    this.#unanswered.delete(id);
    if (!account || !this.me) return;
    const slips = [...this.me.slips.filter(({ round }) => round !== slip.round), slip];
    this.#receive({ ...this.me, ...account, slips });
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
    this.#timeout = TIMEOUT_MS.open;
    // A busy server may answer the first ping and then close, so that one proves nothing.
    if (++this.#pongs > 1) this.#failures = 0;
    this.#setLive(true);
  }

  #check() {
    const slept = Date.now() - this.#checkedAt > SLEEP_MS;
    this.#checkedAt = Date.now();
    if (slept && !document.hidden) return this.#wake();
    const now = performance.now();
    const silence = now - Math.max(this.#askedAt, this.#heardAt);
    // Betting may close soon, so a slip does not wait long on a connection that has gone quiet.
    const hasSlip = this.#unanswered.size > 0 && !this.#awaitsMe;
    if (!this.#waiting) {
      const every = this.#pongs > 1 ? PING_AFTER_MS.ping : PING_AFTER_MS.silence;
      const due = silence > PING_AFTER_MS.silence || now - this.#pingedAt > every;
      if (due && this.#connection) this.#ping();
    } else if (silence > (hasSlip ? QUIET_MS : this.#timeout)) this.#drop();
    else if (silence > QUIET_MS) this.#setLive(false);
  }

  /** After a sleep, neither the connection nor the clock is trusted until the server answers. */
  #wake() {
    this.#checkedAt = Date.now();
    this.#samples = [];
    this.#timeout = TIMEOUT_MS.woken;
    this.#setLive(false);
    if (!this.#connection) this.#connect();
    else if (this.#connection.readyState === WebSocket.OPEN) this.#ping();
  }
}
