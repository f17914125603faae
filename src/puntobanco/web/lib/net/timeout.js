/**
 * This stands in for `AbortSignal.timeout`, which Safari 15.4 and Chromium 100 lack.
 * @param {number} milliseconds
 */
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
