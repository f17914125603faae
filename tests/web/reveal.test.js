// The pace of the cards, and the rule that nothing gives a result away before its last card.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TableState } from "../../src/puntobanco/web/state/table-state.js";
import { Felt } from "../../src/puntobanco/web/table/state/felt.js";
import { Reveal } from "../../src/puntobanco/web/table/state/reveal.js";
import { round, view } from "./support.js";

const PACE = { between: 100, turning: 500 };
const SETTLED = round(1, {
  version: 9,
  phase: "settled",
  winner: "banker",
  player: { cards: ["2C", "3D", "KS"], total: 5 },
  banker: { cards: ["3H", "4S"], total: 7 },
  bets: { banker: { stake: "5.00", confirmed: "5.00", returned: "9.75" } },
});

/** Calls `advance` each time that it asks to be called, until it stops asking. */
function run(advance, now = 0) {
  for (let due = now; due < Infinity; due = advance(now)) now = due;
  return now;
}

test("cards that arrive together are dealt in turn, and a third waits until four are read", () => {
  const reveal = new Reveal(round(1));
  const dealtAt = [];
  const end = run((now) => {
    const due = reveal.advance(SETTLED, now, PACE, false);
    dealtAt[reveal.dealt - 1] ??= now;
    return due;
  });
  assert.deepEqual([dealtAt, end], [[0, 100, 200, 300, 900], 1400]);
  assert.ok(reveal.isComplete(SETTLED));
});

test("a player who arrives in mid-round is not dealt its cards again", () => {
  assert.ok(new Reveal(SETTLED).isComplete(SETTLED));
});

test("squeezed cards count in no total, and hold back the third card until they are turned", () => {
  const reveal = new Reveal(round(1));
  const advance = (now) => reveal.advance(SETTLED, now, PACE, true);
  run(advance);
  reveal.turn(1000, "player-0");
  run(advance, 1000);
  const { player, banker, winner, phase, bets } = reveal.soFar(SETTLED);
  assert.deepEqual([player, banker.total], [{ cards: ["2C", "3D"], total: 2 }, 0]);
  assert.deepEqual([winner, phase, bets.banker.returned], [null, "dealing", null]);

  reveal.turn(2000);
  run(advance, 2000);
  assert.deepEqual([...reveal.faceDown], ["player-2"]);
});

test("a card that the dealer takes back leaves the felt", () => {
  const reveal = new Reveal(SETTLED);
  const corrected = { ...SETTLED, phase: "dealing", player: { cards: ["2C", "3D"] } };
  reveal.advance(corrected, 0, PACE, false);
  assert.deepEqual([reveal.dealt, reveal.isComplete(corrected)], [4, true]);
});

/** A felt whose first round has been settled, and the next one opened, before any card showed. */
function overtaken(mode) {
  const state = new TableState(view("a", { mode }));
  const felt = new Felt(state);
  state.takeOwnRound(SETTLED);
  state.takeRound(round(2));
  return [felt, (now, chips = false) => felt.advance(now, { pace: PACE, squeeze: false }, chips)];
}

test("a solo result shows after its last card, and stays until the next chip", () => {
  const [felt, advance] = overtaken("solo");
  run((now) => {
    const due = advance(now);
    assert.equal(felt.round.winner, now < 1400 ? null : "banker");
    return due;
  });
  assert.equal(felt.round.winner, "banker");
  advance(60_000, true);
  assert.equal(felt.round.id, "a2");
});

test("a live table skips the dealing once the next round is open, and soon moves on", () => {
  const [felt, advance] = overtaken("auto");
  advance(0);
  assert.equal(felt.round.winner, "banker");
  assert.deepEqual([run(advance), felt.round.id], [3000, "a2"]);
});
