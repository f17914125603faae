// Values are kept in localStorage. Where that is blocked or full, they last as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @returns {Value}
 */
export function readStored(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`puntobanco.${name}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function writeStored(name, value) {
  try {
    localStorage.setItem(`puntobanco.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}
