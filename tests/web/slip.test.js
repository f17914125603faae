// The slip, with a socket on which each test gives the answers.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { ServerState } from "../../src/puntobanco/web/state/server-state.js";
import { ACCOUNT, bets, FakeSocket, round, slip, view } from "./support.js";

// A refusal is worded at once, and the words module reads the page's language as it loads.
globalThis.navigator ??= { languages: ["en"] };
globalThis.location = { search: "" };
globalThis.document = { documentElement: {} };
globalThis.addEventListener = () => {};
const { SlipQueue } = await import("../../src/puntobanco/web/table/state/slip.js");

mock.timers.enable({ apis: ["setTimeout"] });

let socket, queue, requests, refusals;

beforeEach(() => {
  [socket, refusals] = [new FakeSocket(), []];
  requests = socket.slips;
  const state = new ServerState(socket, ACCOUNT).follow(view("a", { last_bet: { tie: "2.00" } }));
  queue = new SlipQueue(socket, state, {
    changed() {},
    refused: ({ code }) => refusals.push(code),
    beforeDeal: async () => {},
  });
  state.subscribe(() => queue.review());
  socket.connect();
  socket.say("me", { ...ACCOUNT, slips: [] });
  socket.say("table", { table: view() });
});

function answer(message) {
  requests.at(-1).answer(message);
  return settle();
}

function accept() {
  const { stakes, revision, confirm } = requests.at(-1);
  const own = { ...slip(round(1), revision + 1, {}), bets: bets(stakes, { confirmed: confirm }) };
  return answer({ slip: own });
}

const refuse = (code) => answer({ problem: { code } });
const sent = () => requests.map(({ revision, stakes }) => [revision, stakes]);

function wait(milliseconds) {
  mock.timers.tick(milliseconds);
  return settle();
}

test("a chip shows at once, and fast taps share the next request", async () => {
  for (const bet of ["banker", "banker", "tie"]) queue.place(bet, 500);
  assert.deepEqual(queue.stakes, { banker: 1000, tie: 500 });
  await accept();
  await accept();
  assert.deepEqual([requests[0].table, requests[0].round], ["a", "a1"]);
  assert.deepEqual(sent(), [
    [0, { banker: "5.00" }],
    [1, { banker: "10.00", tie: "5.00" }],
  ]);
  assert.deepEqual([queue.stakes, queue.waiting], [{ banker: 1000, tie: 500 }, false]);
});

test("of a refused batch, only the chip at fault comes back", async () => {
  for (const bet of ["banker", "tie", "player"]) queue.place(bet, 500);
  await accept();
  await refuse("above_maximum");
  assert.deepEqual(refusals, []);
  await refuse("above_maximum");
  await accept();
  assert.deepEqual([queue.stakes, refusals], [{ banker: 500, player: 500 }, ["above_maximum"]]);
});

test("a Confirm that waited behind a refused chip is not sent", async () => {
  queue.place("banker", 500);
  queue.finish("confirm");
  await refuse("insufficient_funds");
  assert.deepEqual([queue.stakes, queue.waiting, requests.length], [{}, false, 1]);
});

test("a slip that was changed elsewhere drops every waiting move", async () => {
  queue.place("banker", 500);
  queue.place("tie", 100);
  socket.say("me", { ...ACCOUNT, slips: [slip(round(1), 1, { player: "25.00" })] });
  await refuse("stale");
  assert.deepEqual([queue.stakes, queue.canUndo, requests.length], [{ player: 2500 }, false, 1]);
});

test("a slip that meets a busy server is sent again under the same revision", async () => {
  queue.place("banker", 500);
  await refuse("busy");
  await wait(250);
  await accept();
  assert.deepEqual(sent(), Array(2).fill([0, { banker: "5.00" }]));
  assert.deepEqual([queue.stakes, refusals], [{ banker: 500 }, []]);
});

test("a chip that the socket reports before its answer comes is counted once", async () => {
  queue.place("banker", 500);
  socket.say("me", { ...ACCOUNT, slips: [slip(round(1), 1, { banker: "5.00" })] });
  assert.deepEqual(queue.stakes, { banker: 500 });
  await settle();
  assert.deepEqual([queue.stakes, queue.waiting], [{ banker: 500 }, false]);
});

test("an unanswered chip is given up as late only while the socket is current", async () => {
  queue.place("banker", 500);
  socket.say("round", { round: round(1, { version: 2, phase: "dealing" }) });
  socket.disconnect();
  await wait(4000);
  assert.deepEqual([queue.waiting, queue.late], [true, null]);

  socket.connect();
  socket.say("me", { ...ACCOUNT, slips: [] });
  socket.say("table", { table: view() });
  await wait(4000);
  assert.deepEqual([queue.waiting, queue.late.wanted, refusals], [false, { banker: 500 }, []]);
});

test("Rebet, Double and Undo work on chips that are still on their way", () => {
  queue.rebet();
  queue.place("jackpot", 2500);
  queue.double();
  assert.deepEqual(queue.stakes, { tie: 400, jackpot: 100 });
  queue.undo();
  queue.undo();
  assert.deepEqual(queue.stakes, { tie: 200 });
});

test("Clear leaves the confirmed chips", async () => {
  queue.place("banker", 500);
  queue.finish("confirm");
  await accept();
  await accept();
  queue.place("banker", 100);
  queue.clear();
  assert.deepEqual([queue.stakes, queue.hasUnconfirmed], [{ banker: 500 }, false]);
});
