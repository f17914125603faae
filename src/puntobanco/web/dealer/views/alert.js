// A dealer's eyes are on the cards, so each warning comes with a sound.

import { el, fill } from "../../lib/dom.js";

const STAYS_MS = 9000;

export function alertView() {
  const element = el("div", { class: "console-alert", role: "alert" });
  /** @type {AudioContext | undefined} */
  let audio;
  let timer = 0;

  /** @param {number} from in hertz @param {number} to @param {number} seconds */
  function twoTones(from, to, seconds) {
    audio ??= new AudioContext();
    void audio.resume();
    const now = audio.currentTime;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: from });
    tone.frequency.setValueAtTime(to, now + 0.4 * seconds);
    tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }

  const beep = () => twoTones(660, 440, 0.3);
  /** This says that the camera has entered a card. */
  const chime = () => twoTones(880, 1320, 0.12);

  /** @param {string} text */
  function show(text) {
    fill(element, el("p", {}, text));
    clearTimeout(timer);
    timer = setTimeout(() => fill(element), STAYS_MS);
    beep();
  }

  element.addEventListener("click", () => fill(element));
  return { element, show, beep, chime };
}
