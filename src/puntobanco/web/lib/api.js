// The HTTP client. Whatever goes wrong is thrown as a Refusal, worded in the player's language.

import { dateTime, hasWords, t } from "./i18n.js";
import { money } from "./money.js";
import { betName, cardName } from "./names.js";

const TIMEOUT_MS = 8000;
const RETRY_AFTER_MS = [250, 750, 2000];

/** How each figure of a refusal is worded. @type {Record<string, (figure: string) => string>} */
const FIGURES = {
  available: money,
  confirmed: money,
  limit: money,
  maximum: (amount) => money(amount, { short: true }),
  minimum: (amount) => money(amount, { short: true }),
  needed: money,
  bet: betName,
  card: cardName,
  period: (period) => t(`period.${period}`),
  reason: (reason) => t(`closed.${reason}`),
  until: dateTime,
};

export class Refusal extends Error {
  /** @param {{code: string} & Record<string, any>} problem */
  constructor(problem) {
    const worded = Object.entries(problem).map(([name, figure]) => [
      name,
      typeof figure === "string" ? (FIGURES[name]?.(figure) ?? figure) : figure,
    ]);
    const key = `refusal.${problem.code}`;
    super(hasWords(key) ? t(key, Object.fromEntries(worded)) : (problem.detail ?? problem.code));
    this.code = problem.code;
    /** The server's own answer, with its figures. */
    this.problem = problem;
  }

  /** Whether the request may have been lost on its way, or its answer on the way back. */
  get uncertain() {
    return this.code === "offline" || this.code === "busy";
  }
}

/**
 * The words for a caught refusal. Anything else is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * @param {string} method
 * @param {string} path under /api/v1/, such as "tables/live-5"
 * @param {object} [body]
 * @param {{retry?: boolean}} [options] a lost GET or PUT is sent again; say so for any other
 *   request that is safe to repeat, such as one with a revision
 * @returns {Promise<any>}
 */
export async function api(method, path, body, { retry = ["GET", "PUT"].includes(method) } = {}) {
  for (const pause of retry ? RETRY_AFTER_MS : []) {
    try {
      return await request(method, path, body);
    } catch (error) {
      if (!(error instanceof Refusal && error.uncertain)) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return request(method, path, body);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function request(method, path, body) {
  let response, answer;
  try {
    response = await fetch(`/api/v1/${path}`, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    // No answer came, or a proxy's error page did.
    throw new Refusal({ code: "offline" });
  }
  if (response.ok) return answer;
  throw new Refusal(answer?.code ? answer : { code: "offline" });
}
