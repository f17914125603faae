// A browser sends no token for a picture or a link, so a launched page fetches the file itself.

import { icon } from "../art/icons.js";
import { el } from "../lib/dom.js";
import { fetchAsAccount } from "../lib/launch.js";
import { explain, Refusal } from "../lib/net/api.js";
import { form } from "../parts/forms.js";

/** A browser may ask where to save a file before it reads it. */
const DOWNLOAD_KEPT_MS = 60_000;

/** @param {string} url @returns {Promise<string>} a blob's address, which the caller revokes */
async function fetchFile(url) {
  let problem;
  try {
    const response = await fetchAsAccount(url);
    if (response.ok) return URL.createObjectURL(await response.blob());
    problem = await response.json();
  } catch {
    // Either no answer came, or a proxy sent its own error page.
  }
  throw new Refusal(problem?.code ? problem : { code: "offline" });
}

/** @param {string} label @param {string} url @param {string} file */
export function downloadButton(label, url, file) {
  async function submit() {
    const href = await fetchFile(url);
    el("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  }
  const element = form({ label, kind: "", submit });
  element.classList.add("download");
  element.querySelector("button")?.prepend(icon("download"));
  return element;
}

/**
 * Loads a picture once it comes into view. A failure raises its `error` event, as with a `src`.
 * @param {HTMLImageElement} image
 * @param {string} url
 */
export function loadPicture(image, url) {
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const address = await fetchFile(url).catch((error) => void explain(error));
    if (!address) return void image.dispatchEvent(new Event("error"));
    image.addEventListener("load", () => URL.revokeObjectURL(address));
    image.src = address;
  });
  observer.observe(image);
}
