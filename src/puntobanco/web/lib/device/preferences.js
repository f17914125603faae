// Preferences belong to this device and not to the account. A change reaches every open tab.

import { Listeners } from "../listeners.js";
import { readStored, writeStored } from "./storage.js";

const DEFAULTS = {
  /** An empty string stands for the browser's language. */
  language: "",
  sound: true,
  voice: true,
  squeeze: false,
  colourBlind: false,
  beadTotals: false,
  video: true,
  chat: true,
};

/** @typedef {typeof DEFAULTS} Preferences */

const listeners = new Listeners();
/** @returns {Preferences} */
const read = () => ({ ...DEFAULTS, ...readStored("preferences", {}) });
let current = read();

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 */
export function preference(name) {
  return current[name];
}

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function setPreference(name, value) {
  current = { ...current, [name]: value };
  writeStored("preferences", current);
  listeners.notify();
}

export const onPreferences = listeners.subscribe;

addEventListener("storage", (event) => {
  if (event.key !== "puntobanco.preferences") return;
  current = read();
  listeners.notify();
});
