// Cards from the keyboard, or from a scanner that types a code and Enter, wherever the focus is.

const FORGET_MS = 5000;
/** No person types this fast, and every scanner does. */
const BURST_MS = 35;
/** Some scanners end with two Enters, and the second must not confirm a result. */
const ECHO_MS = 400;
const LONGEST = 80;
/** @type {Record<string, string>} */
const SUIT_SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @typedef {{typed: string, latin: string, at: number}} Key */

/**
 * @typedef {object} Hooks
 * @property {(card: string) => void} onCard
 * @property {(code: string) => void} onUnknown
 * @property {(code: string) => void} onTyping
 * @property {() => void} onEnter Enter on its own
 * @property {() => void} onUndo
 */

/**
 * @param {Record<string, string>} codes the card for each of a maker's codes
 * @param {Hooks} hooks
 */
export function readCards(codes, { onCard, onUnknown, onTyping, onEnter, onUndo }) {
  const exact = new Map(Object.entries(codes));
  // Caps Lock turns a scanner's letters over.
  const folded = new Map([...exact].map(([code, card]) => [code.toUpperCase(), card]));
  /** @type {Key[]} */
  let keys = [];
  let endedAt = -Infinity;
  let forgetting = 0;

  const spell = (/** @type {"typed" | "latin"} */ as) =>
    keys
      .map((key) => key[as])
      .join("")
      .trim();

  /** Under a Greek or Arabic layout the letters differ, so the keys' places are tried too. */
  function cardTyped() {
    const spellings = [spell("typed"), spell("latin")];
    const makers = spellings.map((code) => exact.get(code) ?? folded.get(code.toUpperCase()));
    return [...makers, ...spellings.map(plainCard)].find(Boolean);
  }

  /** @param {Key[]} now @param {boolean} [quiet] */
  function hold(now, quiet = false) {
    keys = now.slice(-LONGEST);
    clearTimeout(forgetting);
    if (keys.length) forgetting = setTimeout(() => hold([]), FORGET_MS);
    onTyping(quiet ? "" : spell("typed"));
  }

  /** In a text field only a scanner's burst counts, and it is taken out of the text again. */
  function inField(/** @type {KeyboardEvent} */ event, /** @type {HTMLInputElement} */ field) {
    const burst = event.timeStamp - (keys.at(-1)?.at ?? -Infinity) < BURST_MS ? keys : [];
    if (event.key.length === 1) return hold([...burst, keyOf(event)], true);
    if (!isEnd(event)) return;
    const card = burst.length && cardTyped();
    const [end, length] = [field.selectionEnd ?? field.value.length, keys.length];
    hold([]);
    if (!card) return;
    field.setRangeText("", Math.max(0, end - length), end, "end");
    finish(event);
    onCard(card);
  }

  /** @param {KeyboardEvent} event */
  function finish(event) {
    event.preventDefault();
    endedAt = event.timeStamp;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, key } = event;
    // A browser that fills in a form sends events with no key.
    if (!key) return;
    const echo = event.repeat || (!keys.length && event.timeStamp - endedAt < ECHO_MS);
    if (key === "Enter" && echo) return event.preventDefault();
    if (target instanceof HTMLInputElement && target.selectionEnd !== null)
      return inField(event, target);
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      const { typed, latin } = keyOf(event);
      if (event.repeat || (/^[a-z]$/.test(typed) ? typed : latin.toLowerCase()) !== "z") return;
      event.preventDefault();
      return onUndo();
    }
    if (key.length === 1 && (keys.length || key !== " ")) {
      event.preventDefault();
      hold([...keys, keyOf(event)]);
    } else if (key === "Backspace") hold(keys.slice(0, -1));
    else if (key === "Escape") hold([]);
    else if (keys.length && isEnd(event)) {
      const [card, code] = [cardTyped(), spell("typed")];
      finish(event);
      hold([]);
      if (card) onCard(card);
      else onUnknown(code);
    } else if (
      key === "Enter" &&
      !(target instanceof Element && target.closest("button, a, select"))
    ) {
      onEnter();
    }
  }

  addEventListener("keydown", onKey, { capture: true });
  // The tail of a chat line is not the start of a card.
  addEventListener("focusout", ({ target }) => target instanceof HTMLInputElement && hold([]));
}

/** @param {KeyboardEvent} event */
function isEnd({ key }) {
  return key === "Enter" || key === "Tab";
}

/** @param {KeyboardEvent} event @returns {Key} */
function keyOf({ key, code, timeStamp }) {
  return { typed: key, latin: /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key, at: timeStamp };
}

/** "as", "10d" or "K♠", in our own spelling. @param {string} code */
function plainCard(code) {
  const tidy = code
    .toUpperCase()
    .replace("10", "T")
    .replace(/[♣♦♥♠]/, (sign) => SUIT_SIGNS[sign]);
  return /^[2-9TJQKA][CDHS]$/.test(tidy) ? tidy : undefined;
}
