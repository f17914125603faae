/**
 * A signal that aborts after a time. Safari 15.4 and Chromium 100 have no `AbortSignal.timeout`.
 * @param {number} milliseconds
 */
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
