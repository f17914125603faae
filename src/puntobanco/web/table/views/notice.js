// This view shows short-lived notices, and holds the live region that screen readers announce.

import { el, fill } from "../../lib/dom.js";

const SHORTEST_MS = 4000;
const MS_PER_LETTER = 70;
const LINES_KEPT = 12;

/** @typedef {ReturnType<typeof noticeView>} Notice */
/**
 * @typedef {object} Options
 * @property {string} [topic] a notice replaces only the one on the same topic
 * @property {() => boolean} [holds] the notice goes as soon as this is false
 * @property {number} [minMs] how long it stays even so
 */

export function noticeView() {
  const element = el("div", { class: "notice", role: "alert" });
  const liveRegion = el("div", { class: "visually-hidden", role: "log" });
  /** @type {Map<string, {line: Element, isOver: () => boolean}>} */
  const shown = new Map();

  /** Removes the notices that have been read or are no longer true. */
  function review() {
    for (const [topic, { line, isOver }] of shown) {
      if (!isOver()) continue;
      line.remove();
      shown.delete(topic);
    }
    if (!shown.size) fill(element);
  }

  /** Returns a test of whether this long has passed, and reviews then. @param {number} ms */
  function hasPassed(ms) {
    let passed = ms === 0;
    setTimeout(() => {
      passed = true;
      review();
    }, ms);
    return () => passed;
  }

  return {
    element,
    liveRegion,
    review,
    /** @param {string} text shown and read out @param {Options} [options] */
    show(text, { topic = "answer", holds = () => true, minMs = 0 } = {}) {
      const seen = hasPassed(minMs);
      const read = hasPassed(Math.max(SHORTEST_MS, text.length * MS_PER_LETTER));
      const isOver = () => read() || (seen() && !holds());
      shown.set(topic, { line: el("span", {}, text), isOver });
      const lines = [...shown.values()].map(({ line }) => line);
      fill(element, el("p", {}, lines));
    },
    /** @param {string} text only read out */
    say(text) {
      liveRegion.append(el("p", {}, text));
      if (liveRegion.childElementCount > LINES_KEPT) liveRegion.firstElementChild?.remove();
    },
  };
}
