// No socket message tells of the room's look or its standings, so the TV asks for them.

import { Listeners } from "../lib/listeners.js";
import { readInBackground } from "../lib/net/api.js";
import { poll } from "../lib/net/poll.js";
import { loadRoom } from "../lib/net/session.js";

const EVERY_MS = 5000;

export class PolledRoom extends Listeners {
  /** @type {Standings | null} */
  standings = null;

  /** @param {Room} room */
  constructor(room) {
    super();
    this.room = room;
    poll(() => this.#ask(), EVERY_MS);
  }

  async #ask() {
    if (document.hidden) return;
    this.room = await loadRoom();
    this.standings = this.room.standings ? await readInBackground("standings") : null;
    this.notify();
  }
}
