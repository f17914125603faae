// A card that comes twice in a short time may be one card, entered twice.

/** No dealer draws two cards within this time, so the same card again may be a double scan. */
export const DUPLICATE_MS = 1000;
/** Within this time, a card that is typed may be the one that the camera has just entered. */
const AFTER_CAMERA_MS = 8000;

export class Duplicates {
  #last = { card: "", at: -Infinity };
  /** This says when the camera last entered each card. @type {Map<string, number>} */
  #readAt = new Map();

  /**
   * Notes a card, and says whether it may be a duplicate. The camera tells two identical cards
   * apart by their places, so its cards never are.
   * @param {string} card
   * @param {boolean} byCamera
   */
  check(card, byCamera) {
    const [last, at] = [this.#last, performance.now()];
    const justRead = at - (this.#readAt.get(card) ?? -Infinity) < AFTER_CAMERA_MS;
    this.#last = { card, at };
    if (byCamera) this.#readAt.set(card, at);
    return !byCamera && (justRead || (last.card === card && at - last.at < DUPLICATE_MS));
  }

  forget() {
    this.#last.card = "";
    this.#readAt.clear();
  }
}
