// Builds what the server would send, and a socket that a test speaks through.

export const ACCOUNT = { id: "ann", role: "player", balance: "100.00", owed: "0.00", revision: 1 };

const NO_SLIP = { slip_revision: 0, bets: {}, slip_closed: false, handed_back: {} };

/** A round that is open for bets. Its id is its table's and its number, such as "a1". */
export function round(number, more = {}) {
  const table = more.table ?? "a";
  return {
    ...NO_SLIP,
    id: `${table}${number}`,
    table,
    shoe: "shoe",
    number,
    version: 1,
    phase: "betting",
    opened_at: new Date(number * 60_000).toISOString(),
    player: { cards: [] },
    banker: { cards: [] },
    draws: [],
    ...more,
  };
}

/** The answer to GET tables/{id}, in its first round. */
export function view(id = "a", more = {}) {
  const range = { min: "1.00", max: "500.00" };
  return {
    id,
    mode: "auto",
    status: "open",
    shuffling: false,
    shoe: { id: "shoe", revision: 1 },
    limits: { player: range, banker: range, tie: range, jackpot: { min: "1.00", max: "1.00" } },
    open_bets: ["player", "banker", "tie", "jackpot"],
    terms: { result_seconds: 4 },
    last_round: null,
    round: round(1, { table: id }),
    roads: { shoe: "shoe", through: 0 },
    totals: null,
    last_bet: {},
    ...more,
  };
}

/** Turns {banker: "5.00"} into a slip's `bets`. */
export function bets(stakes, { confirmed = false } = {}) {
  const spot = (stake) => ({ stake, confirmed: confirmed ? stake : "0.00", returned: null });
  return Object.fromEntries(Object.entries(stakes).map(([bet, stake]) => [bet, spot(stake)]));
}

/** A slip as the socket's `me` holds it. */
export function slip({ table, id, version, phase }, revision, stakes) {
  const confirmed = phase !== "betting";
  const own = { slip_revision: revision, bets: bets(stakes, { confirmed }) };
  return { ...NO_SLIP, table, round: id, round_version: version, phase, ...own };
}

export class FakeSocket {
  live = false;
  me = null;
  backgroundReadsAt = 0;
  followed = new Map();
  /** Each slip that was sent, with the function that answers it. */
  slips = [];
  #listeners = [];

  follow = (table, options) => this.followed.set(table, options);
  unfollow = (table) => this.followed.delete(table);
  sendSlip = (slip) => new Promise((answer) => this.slips.push({ ...slip, answer }));
  on = (type, listener) => this.#listeners.push({ type, listener });
  onOpen = (listener) => this.on("open", listener);
  onLive = (listener) => this.on("live", listener);

  /** Delivers a message from the server. */
  say(type, fields) {
    const message = { type, ...fields };
    if (type === "me") this.me = message;
    this.#emit(type, message);
  }

  connect() {
    this.#emit("open");
    this.#emit("live", (this.live = true));
  }

  disconnect() {
    this.#emit("live", (this.live = false));
  }

  #emit(type, value) {
    for (const each of this.#listeners) if (each.type === type) each.listener(value);
  }
}
