// A scanner usually presses the keys of a US keyboard, so under another layout its letters are
// wrong and only the keys' places are right. For a person it is the reverse.

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
/** A US keyboard types these, without and with Shift. @type {Record<string, string>} */
const US_SIGNS = {
  ...Object.fromEntries([...")!@#$%^&*("].map((sign, digit) => [`Digit${digit}`, digit + sign])),
  Backquote: "`~",
  Minus: "-_",
  Equal: "=+",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backslash: "\\|",
  Semicolon: ";:",
  Quote: "'\"",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
};
const SPELLINGS = /** @type {const} */ (["letter", "place"]);

/** @typedef {typeof SPELLINGS[number]} Spelling */
/** @typedef {Record<Spelling, string> & {at: number}} Key */

/**
 * @typedef {object} Ambiguity
 * @property {string[]} cards the one that the letters spell, and the one that the places do
 * @property {(card: string) => void} settle is told which of them it was
 */

/** @param {KeyboardEvent} event @returns {Key | null} null for a key that types nothing */
export function keyOf({ key, code, shiftKey, timeStamp }) {
  const capital = /^Key([A-Z])$/.exec(code)?.[1];
  const place = (capital ? capital.toLowerCase() + capital : US_SIGNS[code])?.[Number(shiftKey)];
  // A dead key is reported by a name such as "Dead". An Arabic key that types two letters may have
  // no name at all.
  const named = /^([A-Z]\w|$)/.test(key);
  if (named && !place) return null;
  const moved = place && place.toLowerCase() !== key.toLowerCase();
  return { letter: named ? "?" : key, place: moved ? place : key, at: timeStamp };
}

/** @param {Key[]} keys @param {Spelling} [spelling] */
export function spell(keys, spelling = "letter") {
  return keys
    .map((key) => key[spelling])
    .join("")
    .trim();
}

export class Codes {
  /** These spellings have proved right where the two differed. */
  #proved = { scanned: new Set(), typed: new Set() };
  #exact;
  #folded;

  /** @param {Record<string, string>} codes the card for each of a maker's codes */
  constructor(codes) {
    this.#exact = new Map(Object.entries(codes));
    // Caps Lock swaps the case of a scanner's letters.
    this.#folded = new Map([...this.#exact].map(([code, card]) => [code.toUpperCase(), card]));
  }

  /** @param {Key[]} keys */
  isMakers(keys) {
    return SPELLINGS.some((spelling) => this.#makersCard(spell(keys, spelling)));
  }

  /** @param {Key[]} keys */
  isCard(keys) {
    return this.#cards(keys).some(Boolean);
  }

  /**
   * On an AZERTY keyboard a scanner's "AS" has the letters "QS", and both are cards. That is left
   * in doubt, unless earlier cards have shown which spelling to trust.
   * @param {Key[]} keys
   * @param {boolean} scanned whether they came at a scanner's pace
   * @returns {{card?: string, ambiguity?: Ambiguity}}
   */
  read(keys, scanned) {
    const [byLetter, byPlace] = this.#cards(keys);
    if (byLetter === byPlace) return { card: byLetter };
    const proved = this.#proved[scanned ? "scanned" : "typed"];
    const settle = (/** @type {string | undefined} */ card) =>
      void proved.add(card === byLetter ? "letter" : "place");
    if (!byLetter || !byPlace) {
      settle(byLetter ?? byPlace);
      return { card: byLetter ?? byPlace };
    }
    if (proved.size === 1 && proved.has("letter")) return { card: byLetter };
    // Slow keys may come from a person, who types by the letters even if the scanner does not.
    if (proved.size === 1 && scanned) return { card: byPlace };
    return { card: byLetter, ambiguity: { cards: [byLetter, byPlace], settle } };
  }

  /** @param {Key[]} keys */
  #cards(keys) {
    const codes = SPELLINGS.map((spelling) => spell(keys, spelling));
    return codes.map((code) => this.#makersCard(code) ?? plainCard(code));
  }

  /** @param {string} code */
  #makersCard(code) {
    return this.#exact.get(code) ?? this.#folded.get(code.toUpperCase());
  }
}

/** Reads a code such as "as", "10d" or "K♠". @param {string} code */
function plainCard(code) {
  const tidy = code
    .toUpperCase()
    .replace("10", "T")
    .replace(/[♣♦♥♠]/, (sign) => SUIT_SIGNS[sign]);
  return /^[2-9TJQKA][CDHS]$/.test(tidy) ? tidy : undefined;
}
