// A finished shoe is checked against its seeds, and against what this browser saw of it.

import { cardsText, isEmptySeed } from "../../parts/fairness-log.js";
import { burnLength, commitmentOf, deal, shuffle } from "./shuffle.js";

/**
 * @typedef {object} Fault
 * @property {"commitment" | "seed" | "burn" | "round" | "cut"
 *   | "seen_commitment" | "seen_round"} kind
 * @property {number} [number] of the round
 */

const SEED = /^[0-9a-f]{64}$/;

/**
 * @param {Shoe} shoe one that has ended
 * @param {ReturnType<typeof import("../../parts/fairness-log.js").readLog>} seen
 * @returns {Promise<{faults: Fault[], dealt: (ReturnType<typeof deal> & {number: number})[],
 *   otherSeed?: string}>} `otherSeed` is one that the room says the player gave in place of this
 *   browser's. Only the player knows whether they did, on another device.
 */
export async function checkShoe(shoe, seen) {
  const [serverSeed, clientSeed] = [shoe.server_seed ?? "", shoe.client_seed ?? ""];
  if (!SEED.test(serverSeed)) return { faults: [{ kind: "commitment" }], dealt: [] };
  /** @type {Fault[]} */
  const faults = [];
  /** @param {boolean} holds @param {Fault["kind"]} kind @param {number} [number] */
  const check = (holds, kind, number) => holds || faults.push({ kind, number });

  const commitment = await commitmentOf(serverSeed);
  const cards = await shuffle(serverSeed, clientSeed, shoe.decks);
  const used = (/** @type {string} */ seed) => `|${clientSeed}|`.includes(`|${seed}|`);
  const recorded = shoe.offered && !isEmptySeed(shoe.offered) ? shoe.offered : undefined;
  const ownUsed = seen.seeds.some(used);
  check(commitment === shoe.commitment, "commitment");
  check(!seen.commitments.some((each) => each !== commitment), "seen_commitment");
  check(ownUsed || (recorded ? used(recorded) : !seen.seeds.length), "seed");
  check(shoe.burn_card === null || (shoe.burn && shoe.burn_card === cards[0]), "burn");

  let drawn = shoe.burn ? burnLength(cards[0]) : 0;
  let pastCut = 0;
  const dealt = shoe.rounds.map((round, index) => {
    const number = index + 1;
    const settled = round.phase === "settled";
    const shown = round.player.cards.length + round.banker.cards.length;
    // A void round uses up the cards that were face up, and no others.
    const coup = deal(cards.slice(drawn, settled ? undefined : drawn + shown));
    if (settled || shown) {
      const result = round.winner === coup.winner && totalsText(round) === totalsText(coup);
      const sameCards = round.offset === drawn && cardsText(round) === cardsText(coup);
      check(sameCards && (result || !settled), "round", number);
      check(pastCut <= shoe.rounds_after_cut, "cut", number);
    }
    drawn += coup.player.cards.length + coup.banker.cards.length;
    if ((shown || pastCut) && drawn > cards.length - shoe.behind_cut) pastCut += 1;
    return { ...coup, number };
  });

  for (const [number, text] of Object.entries(seen.rounds)) {
    const coup = dealt[Number(number) - 1];
    check(coup !== undefined && cardsText(coup) === text, "seen_round", Number(number));
  }
  return { faults, dealt, otherSeed: seen.seeds.length && !ownUsed ? recorded : undefined };
}

/** @param {Record<"player" | "banker", {total: number}>} round */
function totalsText({ player, banker }) {
  return `${player.total} ${banker.total}`;
}
