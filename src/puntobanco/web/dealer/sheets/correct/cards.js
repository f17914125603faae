// The two hands, in which any card can be replaced. The server says which hand gets a third card.

import { cardFace } from "../../../art/cards.js";
import { el, fill } from "../../../lib/dom.js";
import { SIDES } from "../../../lib/hands.js";
import { t } from "../../../lib/i18n.js";
import { cardKeys } from "../../views/card-keys.js";

/** @typedef {Pick<Round, "player" | "banker" | "next">} Hands */

/** @param {() => void} onChange */
export function cardEditor(onChange) {
  /** These are in shoe order. @type {string[]} */
  let cards = [];
  /** These are the cards that were paid. @type {string[]} */
  let paid = [];
  /** Each place in that order belongs to this hand. @type {Side[]} */
  let sides = [];
  let selected = -1;
  const hands = el("div", { class: "editable-hands" });
  const picker = cardPicker(replace);

  /** Returns false if no card is selected. @param {string} card */
  function replace(card) {
    if (selected < 0) return false;
    cards[selected] = card;
    select(-1, selected);
    onChange();
    return true;
  }

  /** @param {number} place @param {number} [focused] the place that keeps the focus */
  function select(place, focused = place) {
    const hadFocus = [hands, picker.element].some((part) => part.contains(document.activeElement));
    selected = place;
    const slots = sides.map(slot);
    const groups = SIDES.map((side) =>
      el(
        "div",
        { role: "group", "aria-label": t(side), class: `side-${side}` },
        el("p", { class: "eyebrow", "aria-hidden": true }, t(side)),
        slots.filter((_, at) => sides[at] === side),
      ),
    );
    fill(hands, groups);
    picker.show(place >= 0);
    if (hadFocus) slots[focused]?.focus();
  }

  /** @param {Side} _ @param {number} place */
  function slot(_, place) {
    const card = cards[place];
    const attributes = {
      "aria-pressed": place === selected,
      "aria-label": card ? null : t("dealer.correct.blank"),
      "data-place": place,
      "data-changed": !card || card !== paid[place],
      onclick: () => select(place === selected ? -1 : place, place),
    };
    return el("button", attributes, card ? cardFace(card) : "+");
  }

  /** @param {Hands} laidOut */
  function layOut(laidOut) {
    const before = sides;
    sides = [...inShoeOrder(laidOut).map(({ side }) => side), ...(laidOut.next ? [laidOut.next] : [])];
    if (laidOut.next) return select(sides.length - 1);
    // Drawing again would forget a rank or a suit that has been tapped meanwhile.
    if (before.join() !== sides.join()) select(selected < sides.length ? selected : -1);
  }

  return {
    hands,
    picker: picker.element,
    replace,
    layOut,
    cards: () => [...cards],
    spare: () => cards.slice(sides.length),
    dropSpare() {
      cards = cards.slice(0, sides.length);
      onChange();
    },
    /** @param {Round} round */
    start(round) {
      paid = inShoeOrder(round).map(({ card }) => card);
      [cards, sides, selected] = [[...paid], [], -1];
      layOut(round);
      onChange();
    },
  };
}

/** @param {Hands} hands */
function inShoeOrder(hands) {
  const places = [0, 1, 2].flatMap((n) => SIDES.map((side) => ({ side, card: hands[side].cards[n] })));
  return places.filter(({ card }) => card);
}

/**
 * It takes a card in two taps, as the console's pad does, and enters nothing into the game.
 * @param {(card: string) => void} onCard
 */
function cardPicker(onCard) {
  /** @type {import("../../views/card-keys.js").HalfCard} */
  let chosen = {};
  const { element, show: showKeys } = cardKeys(t("dealer.correct.picker"), (part, value) => {
    chosen[part] = value;
    if (chosen.rank && chosen.suit) onCard(chosen.rank + chosen.suit);
    else showKeys(chosen);
  });
  element.classList.add("card-picker");

  return {
    element,
    /** @param {boolean} open */
    show(open) {
      chosen = {};
      showKeys(chosen);
      element.hidden = !open;
      if (open) element.scrollIntoView({ block: "nearest" });
    },
  };
}
