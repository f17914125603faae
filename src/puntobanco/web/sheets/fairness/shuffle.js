// The shuffle and the deal are written again here. They share no code with the server, and take no
// rule from it, so that they can be a check on it.

import { total } from "../../lib/hands.js";

const WORDS = 2 ** 32;
const DECK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
/** For each of Banker's totals, Banker draws against these values of Player's third card. */
const ANY = "0123456789";
const BANKER_DRAWS = [ANY, ANY, ANY, "012345679", "234567", "4567", "67", ""];

/** Browsers give their cryptography only to HTTPS pages and to localhost. */
export function canCompute() {
  return Boolean(crypto.subtle);
}

/** @param {string} hex */
function bytesOf(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {string} serverSeed in hex */
export async function commitmentOf(serverSeed) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(serverSeed)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} serverSeed
 * @param {string} clientSeed
 * @returns {AsyncGenerator<number, never>}
 */
async function* wordsOf(serverSeed, clientSeed) {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(serverSeed), hmac, false, ["sign"]);
  for (let block = 0; ; block += 1) {
    const message = new TextEncoder().encode(`${clientSeed}:${block}`);
    const bytes = new DataView(await crypto.subtle.sign("HMAC", key, message));
    for (let at = 0; at < bytes.byteLength; at += 4) yield bytes.getUint32(at);
  }
}

/** @param {number} bound @param {AsyncIterator<number, never>} words */
export async function drawBelow(bound, words) {
  for (;;) {
    const { value } = await words.next();
    if (value < WORDS - (WORDS % bound)) return value % bound;
  }
}

/** @param {string} serverSeed in hex @param {string} clientSeed @param {number} decks */
export async function shuffle(serverSeed, clientSeed, decks) {
  const words = wordsOf(serverSeed, clientSeed);
  const cards = Array.from({ length: decks }, () => DECK).flat();
  for (let last = cards.length - 1; last > 0; last -= 1) {
    const other = await drawBelow(last + 1, words);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** Counts the cards that a burn takes, with the one that is shown. @param {string} firstCard */
export function burnLength(firstCard) {
  return 1 + (total([firstCard]) || 10);
}

/** Deals one round from the front of these cards, as far as they reach. @param {string[]} cards */
export function deal(cards) {
  const [opening, rest] = [cards.slice(0, 4), cards.slice(4, 6)];
  const [player, banker] = [0, 1].map((side) => opening.filter((_, at) => at % 2 === side));
  if (total(player) < 8 && total(banker) < 8) {
    if (total(player) < 6) player.push(...rest.splice(0, 1));
    const third = player.slice(2);
    const draws = third.length
      ? BANKER_DRAWS[total(banker)].includes(String(total(third)))
      : total(banker) < 6;
    if (draws) banker.push(...rest.splice(0, 1));
  }
  const lead = total(player) - total(banker);
  return {
    player: { cards: player, total: total(player) },
    banker: { cards: banker, total: total(banker) },
    winner: /** @type {Winner} */ (
      lead > 0 ? "player" : lead < 0 ? "banker" : "tie"
    ),
  };
}
