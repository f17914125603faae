/**
 * The total of the cards that have been turned so far. The server's totals count every card.
 * @param {string[]} cards
 */
export function total(cards) {
  return cards.reduce((sum, card) => sum + "A23456789".indexOf(card[0]) + 1, 0) % 10;
}
