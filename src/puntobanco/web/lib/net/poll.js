import { Refusal } from "./api.js";

const MAX_EXTRA_PAUSE_MS = 30_000;
/** Each pause is up to this share longer, so that pages which started together drift apart. */
const JITTER = 0.2;

/**
 * Runs a job after each pause for as long as the page lasts, and less often while it is refused.
 * @param {() => Promise<unknown>} job
 * @param {number} pause in milliseconds
 * @param {number} [first] the pause before the first run
 */
export function poll(job, pause, first = 0) {
  let failures = 0;
  async function run() {
    let extra = pause * JITTER * Math.random();
    try {
      await job();
      failures = 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      extra += error.pause(++failures, MAX_EXTRA_PAUSE_MS);
    }
    setTimeout(run, pause + extra);
  }
  setTimeout(run, first);
}
