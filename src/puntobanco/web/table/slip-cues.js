// A cue is a sound, a notice or a line for screen readers that fires once as play moves on. Every
// page with a table has the cues here, which are about the player's own chips and credits.

import { t } from "../lib/i18n.js";
import { money, stackText, toCents } from "../lib/money.js";
import { correctionText, voidReason } from "../lib/names.js";
import { playingText, unplayedText, unsavedText } from "./slip-words.js";
import { play } from "./sound.js";

/** @import { TableModel } from "./state/model.js" */
/** @import { Notice } from "./views/notice.js" */
/** @typedef {[what: string, act: () => void]} Cue */

/** A notice whose round leaves the felt sooner than this is given again, in the past tense. */
const READ_AFTER_MS = 3000;

/**
 * Fires each cue when its condition becomes true. Those that are true at the start do not fire.
 * @param {TableModel} model
 * @param {Notice} notice
 * @param {() => Iterable<Cue>} pageCues lists the page's further conditions that are true now
 * @returns {() => void} stops
 */
export function fireCues(model, notice, pageCues) {
  const ownCues = slipCues(model, notice);
  const due = () => new Map([...ownCues(), ...pageCues()]);
  let before = due();
  return model.subscribe(() => {
    notice.review();
    const now = due();
    for (const [what, cue] of now) if (!before.has(what)) cue();
    before = now;
  });
}

/** @param {TableModel} model @param {Notice} notice @returns {() => Generator<Cue>} */
function slipCues(model, notice) {
  const { state } = model;
  const isOnFelt = (/** @type {string} */ id) => model.shown.round?.id === id;
  let owed = toCents(model.account.owed);
  let told = { id: "", at: 0 };

  /** @param {string} id of a round @param {string} unplayed */
  function showUnplayed(id, unplayed) {
    const onFelt = isOnFelt(id);
    const number = state.rounds.get(id)?.number;
    const text = [
      !onFelt && number && `${t("round_number", { number })}.`,
      unplayed,
      playingText(state.slips.get(id), onFelt),
    ];
    const isVoid = () => state.rounds.get(id)?.phase === "void";
    const wasVoid = isVoid();
    const holds = () => isOnFelt(id) === onFelt && isVoid() === wasVoid;
    told = { id: onFelt ? id : "", at: performance.now() };
    notice.show(text.filter(Boolean).join(" "), { topic: "slip", holds });
  }

  /** @param {Round} round a paid one @param {string} reversed */
  function showVoid(round, reversed) {
    if (isOnFelt(round.id)) return;
    const net = (round.tournament ? stackText : money)(reversed, { signed: true });
    const figures = { number: round.number, net, reason: voidReason(round) };
    notice.show(t("table.voided_later", figures), { topic: "void" });
  }

  /** A debt shrinks only when it is collected. */
  function showDebtCollected() {
    const collected = owed - toCents(model.account.owed);
    owed -= collected;
    if (collected <= 0) return;
    notice.show(t("table.owed.collected", { amount: money(collected) }), { topic: "debt" });
  }

  return function* cues() {
    yield [`owed ${model.account.owed}`, showDebtCollected];
    const unsaved = unsavedText(model);
    if (unsaved) yield [`unsaved ${unsaved}`, () => notice.say(unsaved)];

    // The player's own amount may come a moment after the round, and then completes the notice.
    const corrected = state.correctedSince(model.shown.room.now);
    if (corrected) {
      const text = correctionText(corrected, state.slips.get(corrected.id));
      const tell = () => notice.show(text, { topic: "correction" });
      yield [`correction ${corrected.corrections.length} ${text}`, tell];
    }

    const { late } = model.slip;
    if (late) yield [`late ${late.since}`, () => play("refused")];
    for (const id of new Set([...state.slips.keys(), ...(late ? [late.round] : [])])) {
      const [slip, round] = [state.slips.get(id), state.rounds.get(id)];
      const itsLate = late?.round === id ? late : null;
      const unplayed = unplayedText(slip, itsLate);
      if (unplayed) {
        const closed = slip?.phase !== "betting";
        const tell = () => showUnplayed(id, unplayed);
        const isUnread = () => told.id === id && performance.now() < told.at + READ_AFTER_MS;
        yield [`unplayed ${id} ${closed} ${unplayed}`, tell];
        if (!isOnFelt(id)) yield [`left ${id}`, () => isUnread() && tell()];
      }
      const reversed = slip?.reversed;
      if (reversed && round?.phase === "void") {
        yield [`reversed ${id}`, () => showVoid(round, reversed)];
      }
    }
  };
}
