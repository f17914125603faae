// The dealer's voice is the device's own speech. It is silent if the device lacks the language.

import { onPreferences, preference } from "../lib/device/preferences.js";
import { language } from "../lib/i18n.js";

const CHECK_MS = 100;
/** A call that has waited this long behind another is out of date. */
const STALE_MS = 2500;

let timer = 0;

/** A voice on the device comes first, since a remote one is slower and needs the internet. */
export function dealerVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language);
  const local = fitting.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? fitting[0] ?? null;
}

const isOn = () => preference("voice") && preference("sound") && !document.hidden;

/**
 * A call waits for the one being spoken, and gives way to a later one, so the voice never lags.
 * @param {string} words
 */
export function speak(words, since = performance.now()) {
  clearTimeout(timer);
  const voice = isOn() && dealerVoice();
  if (!voice || performance.now() - since > STALE_MS) return;
  if (speechSynthesis.speaking) return void (timer = setTimeout(speak, CHECK_MS, words, since));
  const utterance = new SpeechSynthesisUtterance(words);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 1.1 }));
}

/** iOS allows speech only after some has been started by a tap. */
export function prepareVoice() {
  if (!window.speechSynthesis) return;
  // Chromium starts to load its voices when it is first asked for them.
  dealerVoice();
  addEventListener("click", function unlock() {
    if (!isOn()) return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    removeEventListener("click", unlock);
  });
  onPreferences(() => isOn() || speechSynthesis.cancel());
}
