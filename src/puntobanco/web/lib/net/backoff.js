const FIRST_MS = 250;
const MAX_MS = 4000;

/**
 * Returns a pause in milliseconds that doubles with each failure, up to a cap. Half of it is
 * random, so that a room's pages do not all retry in the same instant.
 * @param {number} failures how many tries in a row have failed, from 1
 * @param {number} [longest] the cap; the default suits a player who is waiting
 */
export function backOff(failures, longest = MAX_MS) {
  const pause = Math.min(longest, FIRST_MS * 2 ** Math.max(0, failures - 1));
  return pause * (0.5 + Math.random() / 2);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
