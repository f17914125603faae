// This is the HTTP client. It throws every failure as a Refusal, worded in the player's language.

import { backOff, sleep } from "./backoff.js";
import { dateTime, hasWords, t } from "../i18n.js";
import { fetchAsAccount } from "../launch.js";
import { money, tableAmount } from "../money.js";
import { betName, cardName } from "../names.js";
import { timeoutSignal } from "./timeout.js";

const TIMEOUT_MS = 8000;
/** Nobody waits for a background read, and giving one up would only add another to the queue. */
const BACKGROUND_TIMEOUT_MS = 30_000;
const READ_RETRIES = 2;
const WRITE_RETRIES = 4;
/** A read backs off as if it had failed this many more times, so that bets get through first. */
const READ_EXTRA_FAILURES = 2;
const MAX_BACKGROUND_PAUSE_MS = 30_000;
const SESSION_REFUSALS = ["unauthenticated", "account_changed", "suspended"];

/** @type {{id: string, onRefused: () => void} | null} */
let boundAccount = null;

/**
 * These functions format a refusal's figures.
 * @type {Record<string, (figure: string) => string>}
 */
const FIGURES = {
  available: tableAmount,
  confirmed: tableAmount,
  limit: money,
  maximum: (amount) => tableAmount(amount, { short: true }),
  minimum: (amount) => tableAmount(amount, { short: true }),
  needed: tableAmount,
  bet: betName,
  card: cardName,
  period: (period) => t(`period.${period}`),
  reason: (reason) => t(`closed.${reason}`),
  until: dateTime,
};

export class Refusal extends Error {
  /**
   * @param {{code: string} & Record<string, any>} problem
   * @param {number} [retryAfter] how long the server asked us to stay away, in milliseconds
   */
  constructor(problem, retryAfter = 0) {
    const worded = Object.entries(problem).map(([name, figure]) => [
      name,
      typeof figure === "string" ? (FIGURES[name]?.(figure) ?? figure) : figure,
    ]);
    // A field's own rule has better words than the general refusal.
    const key = `refusal.${problem.rule ? `${problem.field}.${problem.rule}` : problem.code}`;
    super(hasWords(key) ? t(key, Object.fromEntries(worded)) : (problem.detail ?? problem.code));
    this.code = problem.code;
    /** This is the server's answer, with its figures unformatted. */
    this.problem = problem;
    this.retryAfter = retryAfter;
  }

  /** Whether the request may have been lost on its way, or its answer on the way back. */
  get uncertain() {
    return this.code === "offline" || this.code === "busy";
  }

  /** Whether the browser is no longer signed in as the page believes. */
  get sessionLost() {
    return SESSION_REFUSALS.includes(this.code);
  }

  /**
   * How many milliseconds to wait before reading again.
   * @param {number} failures in a row, from 1
   * @param {number} [longest] caps the pause that we add to the server's `Retry-After`
   */
  pause(failures, longest) {
    return this.retryAfter + backOff(failures + READ_EXTRA_FAILURES, longest);
  }
}

/**
 * Returns the message of a caught refusal. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * Names an account in every later request, so that the server refuses to act for any other.
 * @param {string} id
 * @param {() => void} onRefused called when an answer says that it is no longer signed in
 */
export function actAs(id, onRefused) {
  boundAccount = { id, onRefused };
}

/** @param {string} id */
export function actsAsOtherThan(id) {
  return boundAccount !== null && boundAccount.id !== id;
}

/**
 * @param {string} method
 * @param {string} path under /api/v1/, such as "tables/live-5"
 * @param {object} [body] sent as JSON, unless it is a Blob
 * @param {object} [options]
 * @param {boolean} [options.retry] a lost GET or PUT is sent again; say so for any other request
 *   that is safe to repeat, such as one with a revision
 * @param {AbortSignal} [options.signal] gives the request up, as if no answer had come
 * @returns {Promise<any>}
 */
export async function api(method, path, body, options = {}) {
  const { retry = ["GET", "PUT"].includes(method), signal } = options;
  const reads = method === "GET";
  const retries = !retry ? 0 : reads ? READ_RETRIES : WRITE_RETRIES;
  for (let failures = 1; ; failures += 1) {
    try {
      return await request(method, path, body, TIMEOUT_MS, signal);
    } catch (error) {
      if (!(error instanceof Refusal && error.uncertain)) throw error;
      if (failures > retries || signal?.aborted) throw error;
      // Betting may close soon, so a write does not wait as long as the server asks.
      await sleep(reads ? error.pause(failures) : backOff(failures));
    }
  }
}

/**
 * Sends one GET with a long timeout. The caller decides when to retry.
 * @param {string} path
 * @returns {Promise<any>}
 */
export function readInBackground(path) {
  return request("GET", path, undefined, BACKGROUND_TIMEOUT_MS);
}

/**
 * Runs a job that nobody waits for, and repeats it until the server answers or refuses it.
 * @param {() => Promise<unknown>} job
 * @param {AbortSignal} signal stops the repeats
 * @returns {Promise<void>} settles after the first try
 */
export async function retryInBackground(job, signal, failures = 0) {
  try {
    if (!signal.aborted) await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const pause = error.pause(failures + 1, MAX_BACKGROUND_PAUSE_MS);
    if (error.uncertain) setTimeout(() => retryInBackground(job, signal, failures + 1), pause);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | undefined} body
 * @param {number} timeout in milliseconds
 * @param {AbortSignal} [signal]
 */
async function request(method, path, body, timeout, signal) {
  const type = body instanceof Blob ? body.type : "application/json";
  const headers = new Headers(body && { "Content-Type": type });
  if (boundAccount) headers.set("Puntobanco-Account", boundAccount.id);
  const controller = new AbortController();
  for (const each of [timeoutSignal(timeout), signal]) {
    if (each?.aborted) controller.abort();
    each?.addEventListener("abort", () => controller.abort());
  }
  let response, answer;
  try {
    response = await fetchAsAccount(`/api/v1/${path}`, {
      method,
      headers,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: controller.signal,
    });
    answer = JSON.parse((await response.text()) || "null");
    if (response.ok) return answer;
  } catch {
    // Either no answer came, or a proxy sent its own error page.
  }
  const retryAfter = 1000 * Number(response?.headers.get("Retry-After")) || 0;
  const refusal = new Refusal(answer?.code ? answer : { code: "offline" }, retryAfter);
  if (refusal.sessionLost) boundAccount?.onRefused();
  throw refusal;
}
