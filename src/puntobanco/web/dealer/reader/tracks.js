// A track follows one card from frame to frame, and knows how long it has lain still.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Schemas["SightingView"] & {side: Side | null}} Sighting */

/** These distances are in radii of a card. */
const SAME_CARD = 0.5;
const STILL = 0.15;
/** A track outlasts this many frames without its card, so that a question does not flicker. */
const MOST_MISSED = 3;

/** A card is entered after it has read the same for this long, and asked about after this long. */
const READ = { frames: 3, ms: 500 };
const WAITED = { frames: 5, ms: 1200 };

/** @param {Point} place @param {Sighting} seen @returns {number} in radii of the card */
export function apart(place, seen) {
  return Math.hypot(place.x - seen.x, place.y - seen.y) / seen.radius;
}

export class Track {
  missed = 0;
  #still = { frames: 0, ms: 0 };
  #same = { frames: 0, ms: 0 };
  #restingAt;

  /** @param {Sighting} seen */
  constructor(seen) {
    this.seen = seen;
    this.#restingAt = seen;
  }

  /** The card has lain still, and the reader has been sure of it, for several frames. */
  get read() {
    return reaches(this.#same, READ);
  }

  /** The card has been in one place for two frames, so it is not a single false reading. */
  get landed() {
    return this.#still.frames > 0;
  }

  get waited() {
    return reaches(this.#still, WAITED);
  }

  /** @param {Sighting} seen @param {number} ms since the frame before */
  see(seen, ms) {
    const still = apart(this.#restingAt, seen) < STILL;
    const same = still && !this.missed && this.seen.sure && seen.card === this.seen.card;
    if (!still) this.#restingAt = seen;
    this.#still = lengthen(this.#still, still, ms);
    this.#same = lengthen(this.#same, same && seen.sure, ms);
    this.seen = seen;
    this.missed = 0;
  }
}

/**
 * Returns the tracks after another frame, oldest first.
 * @param {Track[]} tracks
 * @param {Sighting[]} sightings
 * @param {number} ms since the frame before
 */
export function follow(tracks, sightings, ms) {
  const pairs = pairUp(tracks, sightings, (track, seen) => {
    const distance = apart(track.seen, seen);
    return distance < SAME_CARD ? distance + Number(seen.card !== track.seen.card) : null;
  });
  for (const track of tracks) {
    const seen = pairs.get(track);
    if (seen) track.see(seen, ms);
    else track.missed += 1;
  }
  const followed = [...pairs.values()];
  return [
    ...tracks.filter(({ missed }) => missed <= MOST_MISSED),
    ...sightings.filter((seen) => !followed.includes(seen)).map((seen) => new Track(seen)),
  ];
}

/**
 * Pairs things off, the cheapest pairs first.
 * @template A, B
 * @param {A[]} these
 * @param {B[]} those
 * @param {(a: A, b: B) => number | null} cost null where the two cannot be a pair
 */
export function pairUp(these, those, cost) {
  const possible = these.flatMap((a) =>
    those.flatMap((b) => {
      const price = cost(a, b);
      return price === null ? [] : [{ a, b, price }];
    }),
  );
  /** @type {Map<A, B>} */
  const pairs = new Map();
  for (const { a, b } of possible.sort((one, other) => one.price - other.price)) {
    if (!pairs.has(a) && ![...pairs.values()].includes(b)) pairs.set(a, b);
  }
  return pairs;
}

/** @param {typeof READ} run @param {boolean} goesOn @param {number} ms */
function lengthen(run, goesOn, ms) {
  return goesOn ? { frames: run.frames + 1, ms: run.ms + ms } : { frames: 0, ms: 0 };
}

/** A run counts the frames after its first. @param {typeof READ} run @param {typeof READ} least */
function reaches(run, least) {
  return run.frames + 1 >= least.frames && run.ms >= least.ms;
}
