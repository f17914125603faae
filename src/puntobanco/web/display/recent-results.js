// The table may move on at once, so a result, a correction or a void is kept until the room has
// had time to read it.

import { api, explain } from "../lib/net/api.js";

const SHOWN_MS = { result: 5000, voided: 12_000, corrected: 20_000 };
/** This is more than the rounds of any shoe. */
const MAX_KNOWN = 300;

export class RecentResults {
  /** This round was paid a moment ago. @type {Round | null} */
  result = null;
  /** This round was voided a moment ago. @type {Round | null} */
  voided = null;
  /** This round was corrected a moment ago. @type {Round | null} */
  corrected = null;
  /** @type {string[]} */
  #known = [];
  #voidsOnRoads = 0;
  #onChange;

  /**
   * Rounds that ended before the page opened are not announced.
   * @param {TableView} view
   * @param {() => void} onChange
   */
  constructor(view, onChange) {
    this.#onChange = onChange;
    for (const round of [view.last_round, view.round]) if (round) this.#learn(round);
    void this.#newVoids(view.roads).then((rounds) => rounds.forEach((each) => this.#learn(each)));
  }

  /** @param {Round | null} round */
  takeRound(round) {
    if (!round || !this.#learn(round)) return;
    if (this.result?.id === round.id) this.result = null;
    if (this.corrected?.id === round.id) this.corrected = null;
    const kind = round.phase === "void" ? "voided" : round.corrections.length ? "corrected" : "result";
    this[kind] = round;
    const expire = () => {
      if (this[kind] === round) this[kind] = null;
      this.#onChange();
    };
    setTimeout(expire, SHOWN_MS[kind]);
    this.#onChange();
  }

  /**
   * The only sign of an older round's void is that the round leaves the roads.
   * @param {Roads} roads
   */
  async takeRoads(roads) {
    for (const round of await this.#newVoids(roads)) this.takeRound(round);
  }

  /** Fetches the shoe's void rounds, if more are missing from the roads. @param {Roads} roads */
  async #newVoids({ shoe, through, bead }) {
    const before = this.#voidsOnRoads;
    this.#voidsOnRoads = through - bead.length;
    if (this.#voidsOnRoads <= before) return [];
    const answer = await api("GET", `shoes/${shoe}`).catch((error) => void explain(error));
    return /** @type {Round[]} */ (answer?.rounds ?? []).filter(({ phase }) => phase === "void");
  }

  /** Whether the round has ended in a way that was not known. @param {Round} round */
  #learn({ id, phase, finished_at, corrections }) {
    const outcome = `${id} ${phase} ${corrections.length}`;
    if (!finished_at || this.#known.includes(outcome)) return false;
    this.#known = [...this.#known, outcome].slice(-MAX_KNOWN);
    return true;
  }
}
