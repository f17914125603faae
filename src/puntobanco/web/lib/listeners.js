export class Listeners {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {() => void} listener @returns {() => void} stops listening */
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  notify = () => {
    for (const listener of [...this.#listeners]) listener();
  };
}

/** Joins several clean-up functions into one. @param {...(() => unknown)} stops */
export function stopAll(...stops) {
  return () => stops.forEach((stop) => stop());
}
