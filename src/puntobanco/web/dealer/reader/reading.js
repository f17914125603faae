// This sends the monitor's frames to the server's reader, one at a time, and acts on the answers.

import { readStored, writeStored } from "../../lib/device/storage.js";
import { Listeners } from "../../lib/listeners.js";
import { api, Refusal } from "../../lib/net/api.js";
import { sleep } from "../../lib/net/backoff.js";
import { sideAt } from "./areas.js";
import { asJpeg, grab } from "./frames.js";
import { Watcher } from "./watcher.js";

/** @import { Areas } from "./areas.js" */
/** @import { ConsoleModel } from "../state/model.js" */

const FRAME_EVERY_MS = 200;
/** Frames are dropped now and then, so the dealer is told only when none is read for this long. */
const STALLED_MS = 6000;

export class Reading extends Listeners {
  watcher = new Watcher();
  /** This is the latest frame that was read. @type {HTMLCanvasElement | null} */
  frame = null;
  /** @type {"off" | "no_picture" | "not_dealing" | "starting" | "reading" | "stalled"} */
  status = "off";
  /** @type {{on: boolean, areas: Areas | null}} */
  #choice;
  #readAt = 0;
  #model;
  #picture;
  #onEntered;

  /**
   * @param {ConsoleModel} model
   * @param {() => HTMLVideoElement | null} picture
   * @param {() => void} onEntered
   */
  constructor(model, picture, onEntered) {
    super();
    this.#model = model;
    this.#picture = picture;
    this.#onEntered = onEntered;
    this.#choice = readStored(`reader.${model.table.id}`, { on: false, areas: null });
    model.subscribe(() => {
      if (this.frame) this.watcher.followPlay(playOf(model));
      this.notify();
    });
  }

  get on() {
    return this.#choice.on;
  }

  get areas() {
    return this.#choice.areas;
  }

  /** A question waits while an entry is on its way, since that may be its answer. */
  get question() {
    return this.#model.busy ? null : this.watcher.question;
  }

  /** @param {boolean} on @param {Areas | null} [areas] */
  choose(on, areas = this.areas) {
    this.#choice = { on, areas };
    writeStored(`reader.${this.#model.table.id}`, this.#choice);
    this.#reset("off");
  }

  /** @param {string | null} card what the card in question is, if it is to be entered */
  answer(card) {
    if (!this.question) return;
    if (card) this.#enter(card, this.question.reason === "early");
    else this.watcher.ignore();
    this.notify();
  }

  async run() {
    for (;;) {
      // Consoles that share the reader must not keep sending at the same moment.
      const pause = sleep(FRAME_EVERY_MS * (1 + Math.random() / 4));
      await this.#readFrame().catch((error) => {
        reportError(error);
        this.#reset("stalled");
      });
      await pause;
    }
  }

  async #readFrame() {
    const [video, { areas, watcher }, model] = [this.#picture(), this, this.#model];
    if (!this.on || !areas) return;
    if (!video || !model.mine) return this.#reset(video ? "not_dealing" : "no_picture");
    if (!["starting", "reading", "stalled"].includes(this.status)) this.#setStatus("starting");
    const frame = grab(video);
    // Without the socket, the console cannot tell whether a card is due.
    const cards = model.socket.live ? await read(model.table.id, frame) : null;
    if (watcher !== this.watcher) return;
    if (!cards) {
      if (performance.now() - this.#readAt > STALLED_MS) this.#reset("stalled");
      return;
    }
    // Until the server has answered an entry or closed betting, the round is behind the felt.
    const closing = model.onFelt?.phase === "betting" && !model.bettingIsOpen;
    if (!model.busy && !closing && model.mine) {
      const sightings = cards.map((seen) => {
        const side = sideAt(areas, { x: seen.x / frame.width, y: seen.y / frame.height });
        return { ...seen, side };
      });
      this.frame = frame;
      const card = watcher.see(sightings, playOf(model), performance.now());
      if (card) this.#enter(card, false);
    }
    this.#setStatus(watcher.warmedUp ? "reading" : "starting");
  }

  /** @param {string} card @param {boolean} inError */
  #enter(card, inError) {
    this.#model.inError ||= inError;
    this.#model.enterCard(card, { byCamera: true });
    this.#onEntered();
  }

  /** @param {"starting" | "reading"} status */
  #setStatus(status) {
    this.#readAt = performance.now();
    this.status = status;
    this.notify();
  }

  /** Anything may happen on the felt while it is not watched. @param {Reading["status"]} status */
  #reset(status) {
    this.watcher = new Watcher();
    this.frame = null;
    this.status = status;
    this.notify();
  }
}

/**
 * @param {string} table
 * @param {HTMLCanvasElement} frame
 * @returns {Promise<Schemas["SightingView"][] | null>}
 */
async function read(table, frame) {
  const jpeg = await asJpeg(frame);
  try {
    return jpeg && (await api("POST", `tables/${table}/frames`, jpeg)).cards;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {ConsoleModel} model @returns {import("./watcher.js").Play} */
function playOf({ onFelt: round, shoeStep }) {
  const phase = round?.phase === "betting" || round?.phase === "dealing" ? round.phase : "idle";
  return {
    round: round?.id ?? "",
    stage: shoeStep === "burn_card" ? shoeStep : phase,
    next: round?.next ?? null,
    cards: {
      player: round?.player.cards ?? [],
      banker: round?.banker.cards ?? [],
      exposed: round?.exposed ?? [],
    },
  };
}
