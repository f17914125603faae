// Cards are read from the keyboard, or a scanner that types a code and Enter, wherever the focus
// is.

import { Codes, keyOf, spell } from "./codes.js";
import { DOUBLE_PRESS_MS } from "./taps.js";

/** @import { Ambiguity, Key } from "./codes.js" */

/** A card that is left half entered is forgotten after this long. */
export const FORGET_MS = 5000;
/** On average a slow scanner's keys come closer together than this, and a fast typist's do not. */
const SCAN_PACE_MS = 70;
/** In a text field, only the keys since a pause this long can be a scan. */
const PAUSE_MS = 300;
const LONGEST = 80;

/**
 * @typedef {object} Hooks
 * @property {(card: string, ambiguity?: Ambiguity) => void} onCard
 * @property {(code: string) => void} onUnknown
 * @property {(code: string) => void} onMisplaced a card was typed slowly into a text field
 * @property {(code: string) => void} onTyping
 * @property {() => void} onEnter Enter on its own
 * @property {() => void} onUndo
 */

/**
 * @param {Record<string, string>} makersCodes
 * @param {Hooks} hooks
 */
export function readCards(makersCodes, hooks) {
  const codes = new Codes(makersCodes);
  /** @type {Key[]} */
  let keys = [];
  /** Puts the focused field back as it was before those keys. */
  let restoreField = () => {};
  let enteredAt = -Infinity;
  let undoneAt = -Infinity;
  let forgetTimer = 0;

  /** @param {Key[]} now @param {boolean} [quiet] */
  function hold(now, quiet = false) {
    keys = now.slice(-LONGEST);
    clearTimeout(forgetTimer);
    if (keys.length) forgetTimer = setTimeout(() => hold([]), FORGET_MS);
    hooks.onTyping(quiet ? "" : spell(keys));
  }

  /** @param {KeyboardEvent} end */
  function atScanPace(end) {
    return keys.length > 1 && end.timeStamp - keys[0].at < SCAN_PACE_MS * keys.length;
  }

  /** @param {KeyboardEvent} end */
  function finish(end) {
    const [{ card, ambiguity }, code] = [codes.read(keys, atScanPace(end)), spell(keys)];
    end.preventDefault();
    [enteredAt, undoneAt] = [end.timeStamp, -Infinity];
    hold([]);
    if (card) hooks.onCard(card, ambiguity);
    else hooks.onUnknown(code);
  }

  /**
   * A scan that lands in a text field is removed from the text and entered as a card.
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} field
   */
  function inField(event, field) {
    const key = keyOf(event);
    if (key) {
      const goesOn = key.at - (keys.at(-1)?.at ?? -Infinity) < PAUSE_MS;
      if (!goesOn) restoreField = snapshot(field);
      return hold(goesOn ? [...keys, key] : [key], true);
    }
    if (event.key === "Backspace") return hold([]);
    if (!isEnd(event)) return;
    // A password manager types as fast as a scanner, and what it types must never be shown.
    const secret = field.hasAttribute("data-credential");
    const [code, isCard] = [spell(keys), codes.isCard(keys)];
    const scanned = atScanPace(event) && (isCard || (!secret && !code.includes(" ")));
    if (scanned || (keys.length > 2 && codes.isMakers(keys))) {
      restoreField();
      return finish(event);
    }
    hold([]);
    // "Ah" is a word as well as a card, so it is neither sent nor entered until the dealer says.
    if (isCard && !secret && field.value.split(" ").at(-1) === code) {
      event.preventDefault();
      hooks.onMisplaced(code);
    }
  }

  /** @param {KeyboardEvent} event */
  function onShortcut(event) {
    const { letter = "", place = "" } = keyOf(event) ?? {};
    if ((/^[a-z]$/.test(letter) ? letter : place) !== "z") return;
    event.preventDefault();
    if (event.repeat || event.timeStamp - undoneAt < DOUBLE_PRESS_MS) return;
    undoneAt = event.timeStamp;
    hooks.onUndo();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target, key: name } = event;
    // A browser that fills in a form sends events with neither a key nor its place.
    if (!name && !event.code) return;
    if (name === "Enter") {
      // A second Enter, from a finger or from a scanner that sends two, would take the next step.
      const second = !keys.length && event.timeStamp - enteredAt < DOUBLE_PRESS_MS;
      if (event.repeat || second) return event.preventDefault();
      enteredAt = event.timeStamp;
    }
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isTextField(target)) return shortcut ? hold([]) : inField(event, target);
    if (shortcut) return onShortcut(event);
    const key = keyOf(event);
    if (key && (keys.length || name !== " ")) {
      event.preventDefault();
      hold([...keys, key]);
    } else if (name === "Backspace") hold(keys.slice(0, -1));
    else if (name === "Escape") hold([]);
    else if (keys.length && isEnd(event)) finish(event);
    else if (name === "Enter" && !(target instanceof Element && target.closest("button, a, select")))
      hooks.onEnter();
  }

  addEventListener("keydown", onKey, { capture: true });
  // Keys typed in a text field and outside it must never join into one code.
  for (const type of ["focusin", "focusout"])
    addEventListener(type, ({ target }) => isTextField(target) && hold([]));
}

/** @param {KeyboardEvent} event */
function isEnd({ key }) {
  return key === "Enter" || key === "Tab";
}

/** @param {EventTarget | null} target @returns {target is HTMLInputElement} */
function isTextField(target) {
  return target instanceof HTMLInputElement && target.selectionEnd !== null;
}

/** @param {HTMLInputElement} field */
function snapshot(field) {
  const { value, selectionStart, selectionEnd } = field;
  return () => {
    field.value = value;
    field.setSelectionRange(selectionStart, selectionEnd);
  };
}
