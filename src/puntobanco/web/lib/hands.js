export const SIDES = /** @type {const} */ (["player", "banker"]);
/** These are in the order in which their spots lie on the felt. */
export const MAIN_BETS = /** @type {const} */ (["player", "tie", "banker"]);

/**
 * The server's totals count every card, so a page adds up those that it has shown by itself.
 * @param {string[]} cards
 */
export function total(cards) {
  return cards.reduce((sum, card) => sum + "A23456789".indexOf(card[0]) + 1, 0) % 10;
}
