// Choices that belong to this device and not to the account. Open tabs follow each other.

const KEY = "puntobanco.preferences";

const DEFAULTS = {
  /** Empty means the browser's language. */
  language: "",
  sound: true,
  squeeze: false,
  video: true,
  chat: true,
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Set<() => void>} */
const listeners = new Set();
let current = read();

/** @returns {Preferences} */
function read() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { ...DEFAULTS };
  }
}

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
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // Storage is blocked or full, so the choice lasts only as long as the page.
  }
  for (const listener of listeners) listener();
}

/**
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onPreferences(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener("storage", (event) => {
  if (event.key !== KEY) return;
  current = read();
  for (const listener of listeners) listener();
});
