import assert from "node:assert/strict";
import { test } from "node:test";

import { between, faultOf, HALVES, sideAt } from "../../src/puntobanco/web/dealer/reader/areas.js";
import { Watcher } from "../../src/puntobanco/web/dealer/reader/watcher.js";

const PLACES = { p1: 100, p2: 200, p3: 300, b1: 500, b2: 600, b3: 700, off: 900 };
const TURNS = ["player", "banker", "player", "banker"];

/** A table where every round has four cards, with a camera that takes five frames a second. */
class Felt {
  watcher = new Watcher();
  #now = 0;
  #rounds = 0;

  constructor(inView = "", stage = "dealing") {
    this.open(stage);
    this.show("", 0.6);
    this.show(inView, 1.2);
  }

  open(stage = "betting") {
    const cards = { player: [], banker: [], exposed: [] };
    this.play = { round: `r${++this.#rounds}`, stage, next: null, cards };
    this.moveTo(stage);
  }

  moveTo(stage) {
    const { player, banker } = this.play.cards;
    const next = stage === "dealing" && TURNS[player.length + banker.length];
    Object.assign(this.play, { stage, next: next || null });
    this.watcher.followPlay(this.play);
  }

  type(card, list = this.play.next) {
    this.play.cards[list].push(card);
    this.moveTo(this.play.stage);
  }

  takeBack(side) {
    this.play.cards[side].pop();
    this.moveTo("dealing");
  }

  /** Each card is written as "KS@p1", or as "KS?@p1" if the reader is not sure, or as "KS@140". */
  show(cards, seconds = 2, enter = (card) => this.type(card)) {
    const sightings = (cards.match(/\S+/g) ?? []).map((word) => {
      const [, card, unsure, place] = word.match(/(..)(\??)@(.*)/);
      const x = PLACES[place] ?? Number(place);
      const side = x < 400 ? "player" : x < 800 ? "banker" : null;
      return { card, guesses: [card], sure: !unsure, x, y: 100, radius: 60, side };
    });
    for (let frame = 0; frame < Math.round(seconds * 5); frame++) {
      const card = this.watcher.see(sightings, this.play, (this.#now += 200));
      if (card) enter(card);
    }
  }

  expect(hands, question = "") {
    const { player, banker } = this.play.cards;
    const asked = this.watcher.question;
    assert.deepEqual(
      [
        `${player.join(" ")}/${banker.join(" ")}`,
        asked ? `${asked.track.seen.card} ${asked.reason}` : "",
      ],
      [hands, question],
    );
  }
}

const ROUND = "KS@p1 2D@b1 9H@p2 3C@b2";

function afterARound() {
  const felt = new Felt();
  felt.show(ROUND);
  felt.expect("KS 9H/2D 3C");
  felt.open();
  return felt;
}

test("a card is entered only once it has lain still and read the same", () => {
  const felt = new Felt();
  for (let x = 100; x < 300; x += 20) felt.show(`KS@${x}`, 0.2);
  for (const card of ["KS", "KC", "KS", "KC"]) felt.show(`${card}@p3`, 0.4);
  felt.expect("/", "KC unsure");
  felt.show("KS@p3", 0.8);
  felt.expect("KS/");
});

test("identical cards are each entered, and a hidden or moved one is not entered again", () => {
  const felt = new Felt();
  felt.show("7H@p1");
  felt.show("7H@p1 7H@b1");
  felt.show("", 10);
  felt.show("7H@p3 7H@b2");
  felt.expect("7H/7H");
  felt.show("7H@p3 7H@b2 7H@p1");
  felt.expect("7H 7H/7H");
});

test("a card that may have been pushed into the other area waits until its twin is seen", () => {
  const felt = new Felt();
  felt.show("7H@p1");
  felt.show("7H@b1");
  felt.expect("7H/", "7H moved");
  felt.show("7H@p1 7H@b1");
  felt.expect("7H/7H");
});

test("an entered card that a finger makes read as another is not a new card", () => {
  const felt = new Felt();
  felt.show("8H@p1 2D@b1");
  felt.show("3H?@p1 2D@b1");
  felt.expect("8H/2D");
  felt.show("3H@p1 2D@b1");
  felt.expect("8H/2D", "3H differs");
});

test("an unsure card is asked about, and whatever is typed answers for it", () => {
  const felt = new Felt();
  felt.show("6D?@p1");
  felt.expect("/", "6D unsure");
  felt.type("8D");
  felt.show("6D?@p1 2C@b1");
  felt.expect("8D/2C");
});

test("a card in the wrong area is asked about until it is moved", () => {
  const felt = new Felt();
  felt.show("KS@b1");
  felt.expect("/", "KS out_of_turn");
  felt.show("KS@off");
  felt.expect("/", "KS outside");
  felt.show("KS@p1");
  felt.expect("KS/");
});

test("a card that came out of turn is not entered by itself when its turn comes", () => {
  const felt = new Felt();
  felt.show("KS@b1");
  felt.show("KS@b1 2D@p1");
  felt.expect("2D/", "KS was_out_of_turn");
});

test("a tap enters a card in the wrong area once", () => {
  const felt = new Felt();
  felt.show("KS@b1");
  felt.type("KS");
  felt.show("KS@b1");
  felt.expect("KS/");
});

test("hands that are turned two cards at a time are entered in the order of the shoe", () => {
  const felt = new Felt();
  felt.show("KS@p1 9H@p2", 5);
  felt.expect("KS/", "9H out_of_turn");
  felt.show(ROUND);
  felt.expect("KS 9H/2D 3C");
});

test("more new cards than a hand can take are asked about, as is a spare one", () => {
  const felt = new Felt();
  felt.show("KS@p1 9H@p2 4C@p3");
  felt.expect("/", "KS too_many");
  felt.show(ROUND);
  felt.show(`${ROUND} 4C@p3`);
  felt.expect("KS 9H/2D 3C", "4C spare");
  felt.watcher.ignore();
  felt.show(`${ROUND} 4C@p3`);
  felt.expect("KS 9H/2D 3C");
});

test("the last round's cards enter nothing, whether left, covered or pushed about", () => {
  const felt = afterARound();
  felt.show("KS@p3 2D@b1 9H@p2 3C@b2");
  felt.moveTo("dealing");
  felt.show("", 10);
  felt.show("KS@p3 2D@b1 9H@p2 3C@b2");
  felt.expect("/");
  felt.show("KS@p1 2D@b1 9H@off");
  felt.expect("/", "KS old");
  felt.show("2D@b1 9H@off 5S@p1");
  felt.expect("5S/");
});

test("once the felt has been cleared, a card of the last round may come again", () => {
  const felt = afterARound();
  felt.show("", 4);
  felt.moveTo("dealing");
  felt.show("KS@130");
  felt.expect("KS/");
  felt.show("KS@130 2D@b1");
  felt.expect("KS/", "2D old");
});

test("a card that is turned during betting is never dealt by the camera", () => {
  const felt = new Felt("", "betting");
  felt.show("KS@p1");
  felt.moveTo("dealing");
  felt.show("KS@p1");
  felt.expect("/", "KS early");
  felt.type("KS", "exposed");
  felt.show("KS@p1 4D@p2");
  felt.expect("4D/");
});

test("a card that is taken back stays out, and the card typed for it takes its place", () => {
  const felt = new Felt();
  felt.show("KS@p1");
  felt.takeBack("player");
  felt.show("", 3);
  felt.show("KS@p1");
  felt.expect("/", "KS taken_back");
  felt.type("KC");
  felt.show("KS@p1 2D@b1");
  felt.show("KS@p2 2D@b1");
  felt.expect("KC/2D");
});

test("a card that is scanned and then laid down is entered once", () => {
  const felt = new Felt();
  felt.type("KS");
  felt.type("2D");
  felt.show("KS@p1 2D@b1");
  felt.expect("KS/2D");
});

test("a card that was typed wrongly before it was seen is not taken for the next", () => {
  const felt = new Felt();
  felt.type("KC");
  felt.type("2D");
  felt.show("KS@p1 2D@b1");
  felt.expect("KC/2D", "KS differs");
  felt.watcher.ignore();
  felt.show("KS@p1 2D@b1 9H@p2");
  felt.expect("KC 9H/2D");
});

test("a card that the server refuses is sent once", () => {
  const [felt, sent] = [new Felt(), []];
  felt.show("KS@p1", 5, (card) => sent.push(card));
  assert.deepEqual(sent, ["KS"]);
  felt.expect("/", "KS not_entered");
});

test("what lies there when reading begins is not entered", () => {
  const inMidRound = new Felt("KS@p1");
  inMidRound.show("KS@p1");
  inMidRound.expect("/", "KS already_there");
  const inBetting = new Felt(ROUND, "betting");
  inBetting.moveTo("dealing");
  inBetting.show(ROUND);
  inBetting.expect("/");
});

test("the first card of a shoe is offered, and a shuffle is not", () => {
  const felt = new Felt("", "idle");
  felt.show("4C@p1 5D@b1");
  felt.expect("/");
  felt.show("", 4);
  felt.moveTo("burn_card");
  felt.show("4C@p2");
  felt.expect("/", "4C burn_card");
});

test("a card that the dealer overruled is known by both names", () => {
  const felt = new Felt();
  felt.show("6D?@p1");
  felt.type("8D");
  felt.show("8D@p1 2C@b1");
  felt.show("8D@130 2C@b1");
  felt.expect("8D/2C");
});

test("a hand that passes over a card does not remove a doubt about it", () => {
  const early = new Felt("", "betting");
  early.show("KS?@p1", 0.4);
  early.moveTo("dealing");
  const outOfTurn = new Felt();
  outOfTurn.show("KS@b1");
  outOfTurn.type("2D");
  for (const felt of [early, outOfTurn]) felt.show("", 5);
  early.show("KS@p1");
  early.expect("/", "KS early");
  outOfTurn.show("KS@b1");
  outOfTurn.expect("2D/", "KS was_out_of_turn");
});

test("an unsure card is asked about where an old or ignored one lay", () => {
  const felt = afterARound();
  felt.show("3C@b2", 4);
  felt.moveTo("dealing");
  felt.show("3C@b2 6D?@p1");
  felt.expect("/", "6D unsure");
  felt.watcher.ignore();
  felt.show("3C@b2");
  felt.show("3C@b2 JC?@p1");
  felt.expect("/", "JC unsure");
});

test("a later card does not overtake an unsure one", () => {
  const felt = new Felt();
  felt.show("KS?@p1");
  felt.show("KS?@p1 2D@b1 9H@p2");
  felt.expect("/", "KS unsure");
});

test("a burned or ignored card, or a whole old round, is not dealt when it shows again", () => {
  const felt = new Felt();
  felt.type("QD", "exposed");
  felt.show("", 10);
  felt.show("QD@p1");
  felt.expect("/", "QD old");
  felt.watcher.ignore();
  felt.show("QD@p2");
  felt.expect("/", "QD old");

  const late = afterARound();
  late.moveTo("dealing");
  late.show("", 4);
  late.show("KS@115 2D@515 9H@215 3C@615");
  late.expect("/", "KS old");
});

test("an area is dragged from any corner, and must be large and apart from the other", () => {
  const area = between({ x: 1.2, y: 0.9 }, { x: 0.6, y: 0.1 });
  assert.deepEqual(area, { left: 0.6, top: 0.1, right: 1, bottom: 0.9 });
  assert.deepEqual([faultOf(area, HALVES.left), faultOf(area, HALVES.right)], ["", "overlap"]);
  assert.equal(faultOf(between({ x: 0.3, y: 0.3 }, { x: 0.31, y: 0.9 }), null), "small");
  const areas = { player: area, banker: HALVES.left };
  const sides = [0.2, 0.55, 0.7].map((x) => sideAt(areas, { x, y: 0.5 }));
  assert.deepEqual(sides, ["banker", null, "player"]);
});
