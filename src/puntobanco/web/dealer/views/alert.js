// A dealer's eyes are on the cards, so each warning comes with a sound.

import { el, fill } from "../../lib/dom.js";

const STAYS_MS = 9000;

export function alertView() {
  const element = el("div", { class: "console-alert", role: "alert" });
  /** @type {AudioContext | undefined} */
  let audio;
  let timer = 0;

  function beep() {
    audio ??= new AudioContext();
    void audio.resume();
    const now = audio.currentTime;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
    tone.frequency.setValueAtTime(440, now + 0.12);
    tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
    tone.start(now);
    tone.stop(now + 0.3);
  }

  /** @param {string} text */
  function show(text) {
    fill(element, el("p", {}, text));
    clearTimeout(timer);
    timer = setTimeout(() => fill(element), STAYS_MS);
    beep();
  }

  element.addEventListener("click", () => fill(element));
  return { element, show, beep };
}
