// How rounds have just ended. The table may move on at once, but the room needs time to read it.

import { api, explain } from "../lib/api.js";

/** @import { Roads, Round, TableView } from "../lib/wire.js" */

const RESULT_MS = 5000;
const VOID_MS = 12_000;
/** More than the rounds of any shoe. */
const MOST_KNOWN = 300;

export class RecentResults {
  /** A round that was paid a moment ago. @type {Round | null} */
  result = null;
  /** A round that was voided a moment ago. @type {Round | null} */
  voided = null;
  /** @type {string[]} */
  #known = [];
  #voidsOnRoads = 0;
  #onChange;

  /** What had ended before the page opened is not news. @param {TableView} view @param {() => void} onChange */
  constructor(view, onChange) {
    this.#onChange = onChange;
    for (const round of [view.last_round, view.round]) if (round) this.#learn(round);
    void this.#newVoids(view.roads).then((rounds) => rounds.forEach((each) => this.#learn(each)));
  }

  /** @param {Round | null} round */
  takeRound(round) {
    if (!round || !this.#learn(round)) return;
    if (this.result?.id === round.id) this.result = null;
    const kind = round.phase === "void" ? "voided" : "result";
    this[kind] = round;
    const expire = () => {
      if (this[kind] === round) this[kind] = null;
      this.#onChange();
    };
    setTimeout(expire, kind === "voided" ? VOID_MS : RESULT_MS);
    this.#onChange();
  }

  /** The socket tells of an older round's void only by taking it off the roads. @param {Roads} roads */
  async takeRoads(roads) {
    for (const round of await this.#newVoids(roads)) this.takeRound(round);
  }

  /** The shoe's void rounds, if the roads lack more of them than before. @param {Roads} roads */
  async #newVoids({ shoe, through, bead }) {
    const before = this.#voidsOnRoads;
    this.#voidsOnRoads = through - bead.length;
    if (this.#voidsOnRoads <= before) return [];
    const answer = await api("GET", `shoes/${shoe}`).catch((error) => void explain(error));
    return /** @type {Round[]} */ (answer?.rounds ?? []).filter(({ phase }) => phase === "void");
  }

  /** Whether the round has ended in a way that was not known. @param {Round} round */
  #learn({ id, phase, finished_at }) {
    const outcome = `${id} ${phase}`;
    if (!finished_at || this.#known.includes(outcome)) return false;
    this.#known = [...this.#known, outcome].slice(-MOST_KNOWN);
    return true;
  }
}
