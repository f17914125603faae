// How long to wait before trying again.

const FIRST_MS = 250;
const LONGEST_MS = 4000;

/**
 * A pause in milliseconds that doubles with each failure, up to a cap. Half of it is random, so
 * that a room's pages do not all come back in the same instant.
 * @param {number} failures how many tries in a row have failed, from 1
 * @param {number} [longest] the cap, which suits a player who is waiting unless it is given
 */
export function backOff(failures, longest = LONGEST_MS) {
  const pause = Math.min(longest, FIRST_MS * 2 ** Math.max(0, failures - 1));
  return pause * (0.5 + Math.random() / 2);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
