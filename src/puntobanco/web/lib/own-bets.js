/**
 * The room's own bets at the tables that this page has heard of, by id.
 * @type {Map<string, Schemas["OwnBetView"]>}
 */
export const ownBets = new Map();

/** @param {Terms} [terms] */
export function noteOwnBets(terms) {
  for (const [bet, own] of Object.entries(terms?.own_bets ?? {})) ownBets.set(bet, own);
}
