// Cards slide in, turn over, and only then count in the total.

import { el, fill, prefersReducedMotion, set, write } from "../lib/dom.js";
import { total } from "../lib/hands.js";
import { number, t } from "../lib/i18n.js";
import { cardFace } from "./cards.js";

/**
 * A round from the server fits this.
 * @typedef {object} Hands
 * @property {string} id
 * @property {{cards: string[]}} player
 * @property {{cards: string[]}} banker
 * @property {string | null} winner
 */

/** A card can be read this long after it leaves the shoe. hands.css times the turn to match. */
export const CARD_MS = 620;
const SLIDE_MS = 340;

/**
 * @param {{shoe?: Element}} [options] cards slide out of `shoe`, or else in from above
 */
export function handsView({ shoe } = {}) {
  const hands = [handView("player", shoe), handView("banker", shoe)];
  const element = el(
    "div",
    { class: "hands" },
    hands.map((hand) => hand.element),
  );
  return {
    element,
    /**
     * @param {Hands | null} round
     * @param {Set<string>} [faceDown] places, such as "banker-2", whose cards stay covered
     */
    show(round, faceDown = new Set()) {
      for (const hand of hands) hand.show(round, faceDown);
      set(element, { "data-dealt": Boolean(round?.player.cards.length) });
    },
  };
}

/**
 * @param {Side} side
 * @param {Element} [shoe]
 */
function handView(side, shoe) {
  const score = el("span", { class: "hand-total" });
  const slots = [0, 1, 2].map((index) =>
    el("div", { class: "card-slot", "data-place": `${side}-${index}` }),
  );
  const element = el(
    "div",
    { class: `hand side-${side}`, role: "group", "aria-label": t(side) },
    el("div", { class: "hand-title" }, el("span", { class: "hand-name" }, t(side)), score),
    el("div", { class: "hand-cards" }, slots),
  );
  const held = slots.map(() => "");
  let readableAt = 0;
  let timer = 0;

  /**
   * @param {Hands | null} round
   * @param {Set<string>} faceDown
   */
  function show(round, faceDown) {
    const cards = round?.[side].cards ?? [];
    const covered = (/** @type {number} */ index) => faceDown.has(`${side}-${index}`);
    slots.forEach((slot, index) => {
      const key = cards[index] ? `${round?.id} ${cards[index]}` : "";
      if (key !== held[index]) {
        held[index] = key;
        fill(slot, key ? cardElement(cards[index]) : null);
        if (key && !prefersReducedMotion()) {
          slideIn(slot, shoe);
          readableAt = performance.now() + CARD_MS;
        }
      }
      set(slot, { "data-card": cards[index] ? (covered(index) ? "down" : "up") : null });
      slot.querySelector(".card-face")?.setAttribute("aria-hidden", String(covered(index)));
    });

    const readable = cards.filter((_, index) => !covered(index));
    const count = () => {
      write(score, readable.length ? number(total(readable)) : "");
      const outcome = { [side]: "won", tie: "tied" }[round?.winner ?? ""] ?? "lost";
      set(element, { "data-outcome": round?.winner ? outcome : null });
    };
    clearTimeout(timer);
    const wait = cards.length ? readableAt - performance.now() : 0;
    if (wait > 0) timer = setTimeout(count, wait);
    else count();
  }

  return { element, show };
}

/** @param {string} card */
function cardElement(card) {
  const turning = el(
    "div",
    { class: "card-turn" },
    el("div", { class: "card-back" }),
    cardFace(card),
  );
  return el("div", { class: "card" }, turning);
}

/**
 * @param {HTMLElement} slot
 * @param {Element} [shoe]
 */
function slideIn(slot, shoe) {
  const to = slot.getBoundingClientRect();
  const from = shoe?.getBoundingClientRect();
  const [x, y] = from?.width ? [from.x - to.x, from.y - to.y] : [0, -to.height];
  slot.firstElementChild?.animate(
    [
      { transform: `translate(${x}px, ${y}px) rotate(-24deg) scale(0.75)`, opacity: 0, offset: 0 },
      { opacity: 1, offset: 0.25 },
    ],
    { duration: SLIDE_MS, easing: "cubic-bezier(.2, .7, .3, 1)" },
  );
}
