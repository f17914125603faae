// The sounds are synthesised, so there is nothing to download.

import { preference } from "../lib/device/preferences.js";

const VOLUME = 0.14;

/** @type {AudioContext | null} */
let audio = null;

// Browsers let sound start only from a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      if (!preference("sound")) return;
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    },
    { capture: true },
  );
}

/**
 * Plays a source through an envelope that strikes and dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or the last filter after it
 * @param {number} delay in seconds, like `length`
 * @param {number} length
 * @param {number} level
 */
function playWithEnvelope(source, output, delay, length, level) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * level, start + length * 0.04);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} context @param {number[]} pitches in hertz, one after another */
function chime(context, pitches, { step = 0.09, length = 0.6, level = 0.6 } = {}) {
  pitches.forEach((frequency, index) => {
    const bell = new OscillatorNode(context, { type: "triangle", frequency });
    playWithEnvelope(bell, bell, index * step, length, level);
  });
}

/** @param {AudioContext} context @param {number} frequency of the band that is kept */
function hiss(context, frequency, { delay = 0, length = 0.05, sharpness = 1, level = 1 } = {}) {
  const buffer = context.createBuffer(
    1,
    Math.ceil(context.sampleRate * length),
    context.sampleRate,
  );
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: sharpness });
  playWithEnvelope(noise, noise.connect(band), delay, length, level);
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  chip(context) {
    hiss(context, 3400, { sharpness: 7, level: 7 });
    hiss(context, 4300, { sharpness: 7, level: 4, delay: 0.045 });
  },
  card: (context) => hiss(context, 2200, { length: 0.22, level: 1.4 }),
  shuffle(context) {
    for (let card = 0; card < 18; card++) hiss(context, 1800 + card * 60, { delay: card * 0.04 });
  },
  tick: (context) => chime(context, [880], { length: 0.07, level: 0.4 }),
  open: (context) => chime(context, [587, 784], { level: 0.4 }),
  refused: (context) => chime(context, [196, 165], { length: 0.16 }),
  result: (context) => chime(context, [392], { level: 0.35 }),
  win: (context) => chime(context, [523, 659, 784, 1047]),
  jackpot: (context) =>
    chime(context, [392, 523, 659, 784, 659, 784, 1047, 1319, 1568, 2093], {
      step: 0.14,
      length: 1.4,
    }),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {Sound} sound */
export function play(sound) {
  if (audio && preference("sound") && !document.hidden) SOUNDS[sound](audio);
}
