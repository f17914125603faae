import assert from "node:assert/strict";
import { test } from "node:test";

import { leaderboardItems, podiumSteps } from "../../src/puntobanco/web/ranking/layout.js";

const row = (place, user = `p${place}`) => ({ user, name: user, place, amount: "" });
const rowsOf = (count) => Array.from({ length: count }, (_, index) => row(index + 1));
const cutAfter = (kept, divides = true) => ({ kept, divides });
const lines = (ranking, most) =>
  leaderboardItems(ranking, most)
    .map((item) => (item.kind === "row" ? item.row.place : item.count ? `+${item.count}` : "cut"))
    .join(" ");

test("a short leaderboard keeps the leaders, both sides of the cut, and the viewer", () => {
  const ranking = { rows: rowsOf(60), total: 60, cut: cutAfter(20), own: row(41) };
  assert.equal(lines(ranking, 11), "1 2 +16 19 20 cut 21 22 +18 41 +19");
});

test("there is no cut line while nobody is below it", () => {
  assert.equal(lines({ rows: rowsOf(3), total: 3, cut: cutAfter(3, false) }), "1 2 3");
});

test("a cut line and a viewer beyond the rows that were sent lie between gaps", () => {
  const ranking = { rows: rowsOf(2), total: 300, cut: cutAfter(150), own: row(200) };
  assert.equal(lines(ranking), "1 2 +148 cut +49 200 +100");
});

test("two firsts leave no second step", () => {
  const rows = [row(1, "a"), row(1, "b"), row(3), row(4)];
  const steps = podiumSteps({ rows, total: 4 }).map(({ place, rows }) => [place, rows.length]);
  assert.deepEqual(steps, [
    [1, 2],
    [3, 1],
  ]);
});

test("a tie that reaches the last row sent may go on beyond it", () => {
  const rows = [row(1), row(2, "a"), row(2, "b")];
  const complete = (total) => podiumSteps({ rows, total }).map((step) => step.complete);
  assert.deepEqual(complete(3), [true, true]);
  assert.deepEqual(complete(9), [true, false]);
});
