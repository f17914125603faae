/**
 * The server's totals count every card, so a page adds up those that it has shown by itself.
 * @param {string[]} cards
 */
export function total(cards) {
  return cards.reduce((sum, card) => sum + "A23456789".indexOf(card[0]) + 1, 0) % 10;
}
