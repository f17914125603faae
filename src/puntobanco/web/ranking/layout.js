// These functions decide what a leaderboard and a podium hold. They do not touch the DOM.

/** @typedef {import("./ranking.js").Ranking} Ranking */
/** @typedef {import("./ranking.js").Row} Row */
/** @typedef {{kind: "row", row: Row} | {kind: "gap", count: number} | {kind: "cut"}} Item */
/** @typedef {{place: number, rows: Row[], complete: boolean}} Step */

export const PODIUM_PLACES = 3;

/**
 * Returns a leaderboard's lines. If there are more than `most`, it keeps the viewer, the leaders
 * and those nearest to the cut line, and a gap stands for each run of the others.
 * @param {Ranking} ranking
 * @param {number} [most] counts the gaps and the cut line too
 * @returns {Item[]}
 */
export function leaderboardItems({ rows, total, own, cut }, most = Infinity) {
  // While nobody is below the line, it would lie under the last row and tell nothing.
  const line = cut?.divides ? cut.kept : null;
  const known = new Map(rows.entries());
  let ownIndex = rows.findIndex(({ user }) => user === own?.user);
  if (own && ownIndex < 0) known.set((ownIndex = Math.max(rows.length, own.place - 1)), own);

  const distance = (/** @type {number} */ index) =>
    index === ownIndex ? -1 : Math.min(index, Math.abs(index + 0.5 - (line ?? Infinity)) - 0.5);
  const wanted = [...known].sort(([a], [b]) => distance(a) - distance(b));
  for (let count = Math.min(most, wanted.length); ; count--) {
    const chosen = wanted.slice(0, count).sort(([a], [b]) => a - b);
    const items = withGaps(chosen, line, total);
    if (items.length <= most || count <= 1) return items;
  }
}

/** @param {[number, Row][]} chosen by index @param {number | null} line @param {number} total */
function withGaps(chosen, line, total) {
  /** @type {Item[]} */
  const items = [];
  let next = 0;
  /** @param {number} index */
  function skipTo(index) {
    if (index > next) items.push({ kind: "gap", count: index - next });
    next = index;
  }
  let pending = line;
  for (const [index, row] of [...chosen, /** @type {const} */ ([total, null])]) {
    if (pending !== null && pending <= index) {
      skipTo(pending);
      items.push({ kind: "cut" });
      pending = null;
    }
    skipTo(index);
    if (row) items.push({ kind: "row", row });
    next += 1;
  }
  return items;
}

/**
 * Returns a step for each of the first three places that somebody holds, best first. A step is not
 * `complete` if more may share it than the ranking's rows show.
 * @param {Ranking} ranking
 * @returns {Step[]}
 */
export function podiumSteps({ rows, total }) {
  const places = new Set(rows.map(({ place }) => place).filter((place) => place <= PODIUM_PLACES));
  return [...places].map((place) => ({
    place,
    rows: rows.filter((row) => row.place === place),
    complete: total <= rows.length || rows.at(-1)?.place !== place,
  }));
}
