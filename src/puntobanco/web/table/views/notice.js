// Passing notices, and the voice that reads the game to a screen reader.

import { el, fill } from "../../lib/dom.js";

const SHORTEST_MS = 4000;
const MS_PER_LETTER = 70;
const LINES_KEPT = 12;

/** @typedef {ReturnType<typeof noticeView>} Notice */

export function noticeView() {
  const element = el("div", { class: "notice", role: "alert" });
  const voice = el("div", { class: "visually-hidden", role: "log" });
  let timer = 0;
  return {
    element,
    voice,
    /** @param {string} text shown and read out */
    show(text) {
      fill(element, el("p", {}, text));
      clearTimeout(timer);
      timer = setTimeout(() => fill(element), Math.max(SHORTEST_MS, text.length * MS_PER_LETTER));
    },
    /** @param {string} text goes, if it is still on show */
    withdraw(text) {
      if (element.textContent === text) fill(element);
    },
    /** @param {string} text only read out */
    say(text) {
      voice.append(el("p", {}, text));
      if (voice.childElementCount > LINES_KEPT) voice.firstElementChild?.remove();
    },
  };
}
