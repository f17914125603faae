// Which tables a list puts first, and which ones the page of several tables shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firstChoice, withTable } from "../../src/puntobanco/web/multi/state/choice.js";
import { groupTables } from "../../src/puntobanco/web/state/listing.js";

const auto = (id, status = "open") => ({ id, mode: "auto", status });
const dealt = (id, status) => ({ id, mode: "dealer", status });
const AUTOS = [auto("a", "paused"), auto("b", "resting"), ...[..."cdef"].map((id) => auto(id))];
const order = (tables) => groupTables(tables).flatMap((group) => group.tables.map(({ id }) => id));

test("dealers' tables lead only while one is on air", () => {
  const solo = { id: "solo", mode: "solo", status: "open" };
  const rest = [solo, dealt("idle", "no_dealer"), auto("a")];
  assert.deepEqual(order([...rest, dealt("x", "paused")]), ["a", "idle", "x", "solo"]);
  assert.deepEqual(order([...rest, dealt("x", "open")]), ["x", "idle", "a", "solo"]);
});

test("a first visit shows the tables that are running", () => {
  const room = [...AUTOS, dealt("idle", "no_dealer"), dealt("x", "open")];
  assert.deepEqual(firstChoice(room, []), ["x", "b", "c", "d"]);
  assert.deepEqual(firstChoice([dealt("idle", "no_dealer")], []), ["idle"]);
});

test("a remembered choice is cleaned of what the room does not have", () => {
  assert.deepEqual(firstChoice(AUTOS, [["gone"], ["f", "f", 7, "a"]]), ["f", "a"]);
  assert.deepEqual(firstChoice(AUTOS, [undefined, "c", [..."abcdef"]]), [..."abcd"]);
});

test("the table that the player came from is included", () => {
  assert.deepEqual(firstChoice(AUTOS, [[..."abcd"]], "f"), [..."fabc"]);
  assert.deepEqual(firstChoice(AUTOS, [[..."abcd"]], "d"), [..."abcd"]);
  assert.deepEqual(firstChoice(AUTOS, [[..."abcd"]], "solo"), [..."abcd"]);
});

test("a table is added, replaces another, or changes places with it", () => {
  assert.deepEqual(withTable(["a"], "b"), ["a", "b"]);
  assert.deepEqual(withTable([..."abcd"], "e"), [..."abcd"]);
  assert.deepEqual(withTable([..."abc"], "e", "b"), [..."aec"]);
  assert.deepEqual(withTable([..."abc"], "c", "a"), [..."cba"]);
});
