import { whenChanged } from "../lib/changes.js";
import { el, fill, prefersReducedMotion, set, write } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { leaderboardItems } from "./layout.js";

/** @typedef {import("./ranking.js").Ranking} Ranking */
/** @typedef {import("./ranking.js").Row} Row */

const MOVE = { duration: 1100, easing: "cubic-bezier(0.5, 0, 0.2, 1)" };

/**
 * Lists a ranking, with the cut line if it has one. It takes its size from the font around it.
 * `show(ranking, most)` draws at most that many lines; see `leaderboardItems`.
 */
export function leaderboardView() {
  const note = el("p", { class: "leaderboard-note" });
  const list = el("ol", { "aria-label": t("ranking.leaderboard") });
  const element = el("div", { class: "leaderboard" }, note, list);
  /** The elements are kept by user, so that each can move to its new place. */
  let lines = /** @type {Map<string, HTMLElement>} */ (new Map());
  const movesOf = placeChanges();

  /** @type {(ranking: Ranking, most?: number) => void} */
  const show = whenChanged((ranking, most) => {
    const { cut, own } = ranking;
    const before = new Map([...lines.values()].map((line) => [line, positionOf(line)]));
    const moves = movesOf(ranking.rows);
    const kept = lines;
    lines = new Map();
    let [below, lastPlace] = [false, 0];

    const items = leaderboardItems(ranking, most).map((item) => {
      if (item.kind === "gap")
        return el("li", { class: "leaderboard-gap" }, t("ranking.more", { count: item.count }));
      if (item.kind === "cut") {
        below = true;
        return el("li", { class: "leaderboard-cut" }, t("ranking.cut", { count: cut?.keep ?? 0 }));
      }
      const { row } = item;
      const line = kept.get(row.user) ?? el("li", { class: "leaderboard-row" });
      lines.set(row.user, line);
      set(line, {
        "data-place": row.place,
        "data-shared": row.place === lastPlace,
        "data-out": Boolean(row.out),
        "data-below": below && !row.out,
        "aria-current": row.user === own?.user ? "true" : null,
      });
      lastPlace = row.place;
      fill(line, cellsOf(row, row.user === own?.user, moves.get(row.user) ?? 0));
      return line;
    });
    fill(list, items);
    write(note, cut && !cut.divides ? t("ranking.nobody_below", { count: cut.keep }) : "");
    if (!prefersReducedMotion()) slide(before);
  });

  return { element, show };
}

/** @param {Row} row @param {boolean} isOwn @param {number} move places gained */
function cellsOf({ place, name, amount, out, prize }, isOwn, move) {
  const arrow = { class: "leaderboard-move", "data-up": move > 0, "aria-hidden": true };
  return [
    el("span", { class: "leaderboard-place" }, number(place)),
    el("bdi", { class: "leaderboard-name" }, name),
    isOwn && el("span", { class: "leaderboard-tag" }, t("ranking.you")),
    out && !prize && el("span", { class: "leaderboard-tag" }, t("ranking.out")),
    !out && !prize && move !== 0 && el("span", arrow, number(Math.abs(move))),
    prize ? el("bdi", { class: "leaderboard-prize" }, prize) : null,
    el("bdi", { class: "leaderboard-amount" }, amount),
  ];
}

/** Returns a function that tells how many places each user gained when the places last changed. */
function placeChanges() {
  let places = /** @type {Map<string, number>} */ (new Map());
  let moves = places;
  return (/** @type {Row[]} */ rows) => {
    const gained = rows.map(({ user, place }) => (places.get(user) ?? place) - place);
    // At the start everyone is first, so the first result would only show arrows that point down.
    const wereLevel = new Set(places.values()).size === 1;
    if (gained.some(Boolean))
      moves = new Map(wereLevel ? [] : rows.map(({ user }, index) => [user, gained[index]]));
    places = new Map(rows.map(({ user, place }) => [user, place]));
    return moves;
  };
}

/** Offsets ignore scrolling and any move that is under way. @param {HTMLElement} line */
function positionOf(line) {
  return line.offsetParent ? { x: line.offsetLeft, y: line.offsetTop } : null;
}

/** @param {Map<HTMLElement, ReturnType<typeof positionOf>>} before */
function slide(before) {
  const moves = [...before].map(([line, from]) => ({ line, from, to: positionOf(line) }));
  for (const { line, from, to } of moves) {
    if (!from || !to || (from.x === to.x && from.y === to.y)) continue;
    line.animate({ transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] }, MOVE);
  }
}
