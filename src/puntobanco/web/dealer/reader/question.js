// A card that the camera will not enter by itself is shown enlarged, with a button for each guess.

import { smallCard } from "../../art/small-cards.js";
import { whenChanged } from "../../lib/changes.js";
import { shareSize } from "../../lib/device/sizes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { DOUBLE_PRESS_MS } from "../input/taps.js";

const SIDE_PX = 320;
/** The picture reaches this many of the card's radii from its middle. */
const REACH = 1.45;

/**
 * @param {import("../state/model.js").ConsoleModel} model
 * @param {import("./reading.js").Reading} reading
 * @param {() => void} beep
 */
export function questionView(model, reading, beep) {
  const picture = el("canvas", { width: SIDE_PX, height: SIDE_PX, role: "img" });
  set(picture, { "aria-label": t("reader.enlarged") });
  const title = el("h3");
  const outcome = el("p");
  const guesses = el("div", { class: "reader-guesses" });
  const ignore = el("button", { class: "button", onclick: () => answer(null) }, t("reader.ignore"));
  const element = el(
    "section",
    { class: "reader-question", "aria-label": t("reader.question"), hidden: true },
    picture,
    el("div", {}, el("div", { role: "alert" }, title, outcome), guesses),
  );
  shareSize(element);
  /** @type {import("./tracks.js").Track | undefined} */
  let asked;
  /** @type {string[]} */
  let offered = [];
  let destination = "";
  let changedAt = -Infinity;

  /**
   * A tap that comes as one question replaces another was meant for the first.
   * @param {string | null} card
   */
  function answer(card) {
    if (performance.now() - changedAt > DOUBLE_PRESS_MS) reading.answer(card);
  }

  const showGuesses = whenChanged((/** @type {string[]} */ cards) => {
    const buttons = cards.map((card) =>
      el("button", { class: "reader-guess", onclick: () => answer(card) }, smallCard(card)),
    );
    fill(guesses, buttons, ignore);
  });

  function show() {
    const { question, frame } = reading;
    const wasShown = !element.hidden;
    element.hidden = !question;
    if (!question || !frame) return;
    const { track, reason } = question;
    const { x, y, radius, side } = track.seen;
    const next = reason === "early" || model.inError ? null : model.round?.next;
    const goesTo = reason === "burn_card" ? reason : (next ?? "burned");
    const changed = track !== asked || goesTo !== destination;
    if (changed) beep();
    if (changed && wasShown) changedAt = performance.now();
    // Buttons must not move under a finger, so they change only if the best guess is missing.
    if (track !== asked || !offered.includes(track.seen.card)) offered = track.seen.guesses;
    [asked, destination] = [track, goesTo];
    write(title, t(`reader.ask.${reason === "out_of_turn" ? `${reason}.${side}` : reason}`));
    write(outcome, t(`reader.tap.${goesTo}`));
    showGuesses(offered);
    if (track.missed) return;
    const reach = radius * REACH;
    const canvas = picture.getContext("2d");
    canvas?.clearRect(0, 0, SIDE_PX, SIDE_PX);
    canvas?.drawImage(frame, x - reach, y - reach, 2 * reach, 2 * reach, 0, 0, SIDE_PX, SIDE_PX);
  }

  reading.subscribe(show);
  return { element };
}
