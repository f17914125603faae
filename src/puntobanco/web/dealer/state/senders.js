// A sender turns the dealer's entries into requests. It starts from the state that the dealer saw,
// and sends each entry under the revision that the one before it left.

import { api } from "../../lib/net/api.js";

/** @typedef {(entry: import("./entry-queue.js").Entry, signal: AbortSignal) => Promise<void>} Sender */

/** @param {Round} round @param {(round: Round) => void} onAnswer @returns {Sender} */
export function toRound(round, onAnswer) {
  return async ({ action, body }, signal) => {
    const request = { ...body, round: round.id, revision: round.revision };
    round = await api("POST", `tables/${round.table}/${action}`, request, { signal });
    onAnswer(round);
  };
}

/**
 * Until a shoe has a round, its exposed cards are sent as a whole list.
 * @param {string} tableId
 * @param {ShoeSummary} shoe
 * @param {(table: Table) => void} onAnswer
 * @returns {Sender}
 */
export function toUnusedShoe(tableId, shoe, onAnswer) {
  return async ({ body: { card } }, signal) => {
    const cards = card ? [...shoe.exposed, card] : shoe.exposed.slice(0, -1);
    const request = { shoe: shoe.id, cards, revision: shoe.revision };
    const path = `tables/${tableId}/shoe/exposed`;
    const table = await api("PUT", path, request, { retry: false, signal });
    if (table.shoe.id === shoe.id) shoe = table.shoe;
    onAnswer(table);
  };
}

/**
 * The entry's card, if it has one, is the burn card.
 * @param {Table} table
 * @param {(table: Table) => void} onAnswer
 * @returns {Sender}
 */
export function toNextShoe({ id, shoe }, onAnswer) {
  return async ({ body: { card } }, signal) => {
    const request = { ends: shoe?.id ?? null, burn_card: card };
    onAnswer(await api("POST", `tables/${id}/shoe`, request, { signal }));
  };
}
