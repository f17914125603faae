// These cues are about the player's own chips and credits. Each notice gives its amounts.

import { t } from "../lib/i18n.js";
import { money, stackText, toCents } from "../lib/money.js";
import { correctionText, voidReason } from "../lib/names.js";
import { playingText, unplayedText, unsavedText } from "./slip-words.js";
import { play } from "./sound.js";

/** A notice whose round leaves the felt sooner than this is given again, in the past tense. */
const READ_AFTER_MS = 3000;

/**
 * @param {import("./state/model.js").TableModel} model
 * @param {import("./views/notice.js").Notice} notice
 * @returns {() => Generator<import("./cue-loop.js").Cue>}
 */
export function slipCues(model, notice) {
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
