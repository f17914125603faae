import { timeoutSignal } from "../lib/net/timeout.js";

const TIMEOUT_MS = 25_000;

/**
 * Fetches and parses one of the office's pages. It throws if the server does not answer.
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function fetchPage(address, options) {
  const response = await fetch(address, { ...options, signal: timeoutSignal(TIMEOUT_MS) });
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

/** A form's values, encoded as the browser itself would send them. @param {HTMLFormElement} form */
export function bodyOf(form) {
  const values = new FormData(form);
  if (form.enctype === "multipart/form-data") return values;
  return new URLSearchParams([...values].map(([name, value]) => [name, String(value)]));
}
