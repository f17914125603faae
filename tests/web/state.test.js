// This file defines no browser global, so it also shows that web/state/ needs none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ServerState } from "../../src/puntobanco/web/state/server-state.js";
import { stakesOf } from "../../src/puntobanco/web/state/stakes.js";
import { ACCOUNT, bets, FakeSocket, round, slip, view } from "./support.js";

function follow(start = view(), options = {}) {
  const socket = new FakeSocket();
  const server = new ServerState(socket, ACCOUNT);
  return { socket, server, state: server.follow(start, options) };
}

test("an older copy of a round does not replace a newer one", () => {
  const { socket, state } = follow();
  state.takeRound(round(1, { version: 3, phase: "dealing" }));
  socket.say("round", { round: round(1, { version: 2 }) });
  assert.equal(state.round.phase, "dealing");
});

test("the end of a round is kept when it arrives after the next round", () => {
  const { socket, state } = follow();
  socket.say("round", { round: round(2) });
  socket.say("round", { round: round(1, { version: 5, phase: "settled" }) });
  assert.equal(state.round.id, "a2");
  assert.equal(state.rounds.get("a1").phase, "settled");
});

test("the first round of a new shoe follows the last of the old one", () => {
  const last = round(70, { phase: "settled" });
  const { socket, state } = follow(view("a", { round: last }));
  // On a coarse clock the two can open in the same instant.
  socket.say("round", { round: round(1, { shoe: "next", opened_at: last.opened_at }) });
  socket.say("round", { round: last });
  assert.equal(state.round.shoe, "next");
});

test("voiding many earlier rounds does not push out the round in play", () => {
  const { state } = follow(view("a", { round: round(30) }));
  for (let number = 1; number < 30; number++) state.takeRound(round(number, { phase: "void" }));
  assert.equal(state.round.number, 30);
  assert.ok(state.rounds.size < 10);
});

test("a finished round is in play only while its table is ready for the next", () => {
  const { socket, state } = follow(view("a", { round: round(1, { phase: "settled" }) }));
  const after = (change) => {
    socket.say("table", { table: view("a", change) });
    return [state.round?.id, state.roundOfShoe?.id, state.latestRound.id];
  };
  assert.deepEqual(after({}), ["a1", "a1", "a1"]);
  assert.deepEqual(after({ status: "paused" }), [undefined, "a1", "a1"]);
  assert.deepEqual(after({ shoe: { id: "next" } }), [undefined, undefined, "a1"]);
});

test("an older copy of a table updates everything but its shoe", () => {
  const { socket, state } = follow();
  socket.say("table", { table: view() });
  state.takeTable(view("a", { shoe: { id: "shoe", revision: 3 } }));
  socket.say("table", { table: view("a", { status: "paused", shoe: { id: "shoe", revision: 2 } }) });
  assert.deepEqual([state.table.status, state.table.shoe.revision], ["paused", 3]);
});

test("after a restore, a dealer's shoe goes on from an earlier round and revision", () => {
  const last = round(20, { phase: "settled" });
  const { socket, state } = follow(view("a", { round: last }));
  socket.say("table", { table: view("a", { shoe: { id: "shoe", revision: 21 } }) });
  socket.connect();
  socket.say("table", { table: view("a", { shoe: { id: "shoe", revision: 11 } }) });
  state.takeRound(round(11, { id: "reopened", opened_at: round(25).opened_at }));
  assert.deepEqual([state.round.id, state.table.shoe.revision], ["reopened", 11]);
});

test("a slip that lags behind an answer counts only towards the balance", () => {
  const { socket, state } = follow();
  state.takeOwnRound(round(1, { slip_revision: 2, bets: bets({ banker: "10.00" }) }));
  socket.say("me", { ...ACCOUNT, slips: [slip(round(1), 1, { banker: "5.00" })] });
  assert.deepEqual(stakesOf(state.slip), { banker: 1000 });
  assert.deepEqual(stakesOf(state.slipsInBalance[0]), { banker: 500 });
});

test("the last bet is the newest that was played, and outlasts rounds that were sat out", () => {
  const { socket, state } = follow(view("a", { last_bet: { tie: "1.00" } }));
  socket.say("me", { ...ACCOUNT, slips: [slip(round(1), 1, { banker: "5.00" })] });
  assert.deepEqual(state.lastBet, { tie: 100 });
  const settled = round(1, { version: 2, phase: "settled" });
  socket.say("me", { ...ACCOUNT, slips: [slip(settled, 1, { banker: "5.00" })] });
  for (const number of [2, 3, 4]) socket.say("round", { round: round(number) });
  assert.deepEqual(state.lastBet, { banker: 500 });
});

test("a round keeps its own shoe's roads after the next shoe has begun", () => {
  const { socket, state } = follow();
  socket.say("roads", { table: "a", roads: { shoe: "shoe", through: 70 } });
  socket.say("roads", { table: "a", roads: { shoe: "next", through: 0 } });
  assert.deepEqual([state.roadsAt(round(70)).through, state.roadsAt(null).through], [70, 0]);
});

test("each table gets only its own messages and slips, and calls only its own listeners", () => {
  const { socket, server, state: a } = follow();
  const b = server.follow(view("b"));
  const calls = [];
  for (const [name, each] of Object.entries({ a, b, server })) each.subscribe(() => calls.push(name));

  socket.say("round", { round: round(2, { table: "b" }) });
  socket.say("totals", { table: "b", totals: { players: 7 } });
  socket.say("table", { table: view("unknown") });
  assert.deepEqual([a.round.id, b.round.id, a.totals, b.totals.players], ["a1", "b2", null, 7]);
  assert.deepEqual(calls.splice(0), ["b", "b"]);

  const slips = [slip(a.round, 1, { tie: "1.00" }), slip(b.round, 1, { banker: "5.00" })];
  socket.say("me", { ...ACCOUNT, balance: "94.00", slips });
  assert.deepEqual([stakesOf(a.slip), stakesOf(b.slip)], [{ tie: 100 }, { banker: 500 }]);
  assert.deepEqual([a.slipsInBalance, b.slipsInBalance], [[slips[0]], [slips[1]]]);
  assert.deepEqual([server.account.balance, calls], ["94.00", ["a", "b", "server"]]);
});

test("a table can be followed in mid-connection, and left again", () => {
  const { socket, server } = follow();
  socket.connect();
  socket.say("me", { ...ACCOUNT, slips: [slip(round(1, { table: "b" }), 1, { tie: "1.00" })] });
  const b = server.follow(view("b"));
  socket.say("table", { table: view("b") });
  assert.deepEqual([b.current, stakesOf(b.slip)], [true, { tie: 100 }]);

  server.unfollow("b");
  socket.say("round", { round: round(2, { table: "b" }) });
  assert.deepEqual([b.round.id, [...socket.followed.keys()]], ["b1", ["a"]]);
});

test("after a reconnect, a table is current only once all its state has come again", () => {
  const table = view("a", { last_round: round(1, { phase: "settled" }), round: round(2) });
  const { socket, server, state } = follow(table);
  const other = server.follow(view("b"));
  for (let connection = 0; connection < 2; connection++) {
    const steps = [
      () => socket.connect(),
      () => socket.say("me", { ...ACCOUNT, slips: [] }),
      () => socket.say("table", { table }),
      () => socket.say("round", { round: table.round }),
      () => socket.disconnect(),
    ];
    const current = steps.map((step) => {
      step();
      assert.equal(other.current, false);
      return state.current;
    });
    assert.deepEqual(current, [false, false, false, true, false]);
  }
});

test("a table that has never had a round is current without one", () => {
  const table = view("a", { round: null });
  const { socket, state } = follow(table);
  socket.connect();
  socket.say("me", { ...ACCOUNT, slips: [] });
  socket.say("table", { table });
  assert.deepEqual([state.current, state.round], [true, null]);
});

test("a glance starts from a lobby entry, and follows a restored backup backwards", () => {
  const { socket, state } = follow({ id: "a", status: "open" }, { glance: true });
  assert.deepEqual([state.round, state.roads, socket.followed.get("a")], [null, null, { glance: true }]);
  socket.say("round", { round: round(9) });
  socket.say("table", { table: view("a", { last_round: round(8, { phase: "settled" }) }) });
  assert.equal(state.round.number, 9);
  socket.say("round", { round: round(4) });
  assert.equal(state.round.number, 4);
});
