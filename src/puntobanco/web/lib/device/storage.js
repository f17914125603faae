// Values are kept in localStorage. Where that is blocked or full, they last as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();
const OF_DEVICE = ["preferences", "look"];
let owner = "";

/** Keeps all but the device's own values apart from anyone else's. @param {string} prefix */
export const storeUnder = (prefix) => void (owner = prefix);
const keyOf = (/** @type {string} */ name) =>
  `puntobanco.${OF_DEVICE.includes(name) ? "" : owner}${name}`;

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function readStored(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(keyOf(name));
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function writeStored(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}
