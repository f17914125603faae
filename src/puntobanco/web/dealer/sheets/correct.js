// A supervisor corrects the cards of a paid round, after seeing who gains and loses by it.

import { el, fill, loadStyles, set } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { cardName } from "../../lib/names.js";
import { api, explain, Refusal } from "../../lib/net/api.js";
import { fetchStills, stillView } from "../../parts/still.js";
import { cardEditor } from "./correct/cards.js";
import { effectsView } from "./correct/effects.js";
import { recentRounds, roundSelect, supervisorForm } from "./supervised.js";

/** @typedef {Schemas["CorrectionPreview"]} Preview */

/**
 * @param {HTMLElement} body
 * @param {import("../page.js").Console} context
 */
export async function mount(body, context) {
  const { model, closeSheet } = context;
  const styles = ["parts/parts.css", "dealer/sheets/correct/correct.css"].map(loadStyles);
  const [found] = await Promise.all([recentRounds(model).catch(explain), ...styles]);
  if (!body.isConnected) return;
  if (typeof found === "string") return fill(body, el("p", {}, found));
  const rounds = found.filter(({ phase }) => phase === "settled");
  if (!rounds.length) return fill(body, el("p", {}, t("dealer.correct.none")));

  let [round] = rounds;
  /** This is what the supervisor is looking at, so only this can be confirmed. */
  let shown = { cards: /** @type {string[]} */ ([]), revision: 0 };
  let asked = 0;
  const which = roundSelect(rounds);
  const editor = cardEditor(() => void preview());
  const evidence = el("div", { class: "evidence" });
  const outcome = el("div", { class: "stack", role: "status" });
  const accept = el("input", { type: "checkbox" });
  const extraCopy = el("label", { class: "accept-copy" });
  const form = supervisorForm(model, {
    before: extraCopy,
    label: t("dealer.correct.submit"),
    submit,
  });
  const picking = el("label", { class: "field" }, t("dealer.void.round"), which);
  const halves = [
    el("div", { class: "stack" }, picking, evidence, editor.hands),
    el("div", { class: "stack" }, editor.picker, outcome, form),
  ];
  fill(body, el("div", { class: "correction" }, halves));
  set(which, { onchange: choose });
  choose();
  // A card that is typed or scanned now is meant for this sheet, and not for the round in play.
  context.takeCard = (card) => editor.replace(card) || model.warn(t("dealer.correct.how"));
  return () => void delete context.takeCard;

  function choose() {
    round = rounds[which.selectedIndex];
    editor.start(round);
    void showStill(round);
  }

  /** The cards can be corrected without it, so a failure is not shown. @param {Round} chosen */
  async function showStill(chosen) {
    fill(evidence);
    const stills = await fetchStills([chosen]).catch((error) => void explain(error));
    const still = stills?.get(round.id);
    if (still) fill(evidence, stillView(still));
  }

  /** @param {string} label @param {() => unknown} onclick */
  function button(label, onclick) {
    return el("button", { class: "button", onclick }, label);
  }

  async function preview() {
    const [turn, cards] = [++asked, editor.cards()];
    form.hidden = true;
    fill(outcome, el("p", { class: "muted" }, t("dealer.correct.checking")));
    const path = `rounds/${round.id}/correction/preview`;
    /** @type {Preview | string} */
    const answer = await api("POST", path, { cards }, { retry: true }).catch(explain);
    if (turn !== asked) return;
    if (typeof answer === "string") {
      const again = button(t("dealer.correct.again"), preview);
      return fill(outcome, el("p", { class: "error" }, answer), again);
    }
    if (answer.revision !== round.revision) return startAgain();
    editor.layOut(answer);
    if (!answer.effects) return showRefusal(answer);
    shown = { cards, revision: answer.revision };
    fill(outcome, effectsView(round, answer, answer.effects));
    const card = answer.effects.extra_copy;
    fill(extraCopy, card && [accept, t("dealer.correct.accept", { card: cardName(card) })]);
    accept.checked = false;
    form.hidden = false;
  }

  /** @param {Preview} answer */
  function showRefusal({ refusal }) {
    const { code, message } = new Refusal({ code: "", ...refusal });
    if (code === "same_cards") return fill(outcome, el("p", {}, t("dealer.correct.how")));
    const cards = list(editor.spare().map(cardName));
    const leaveOut = cards && button(t("dealer.correct.leave_out", { cards }), editor.dropSpare);
    fill(outcome, el("p", { class: "error" }, message), leaveOut);
  }

  /** @param {(path: string, body: object) => Promise<Round>} post */
  async function submit(post) {
    const request = { ...shown, accept: accept.checked };
    const corrected = await post(`rounds/${round.id}/correction`, request).catch(lookAgainIfStale);
    model.takeRound(corrected);
    closeSheet();
  }

  /** @param {Refusal} error */
  async function lookAgainIfStale(error) {
    if (error.code === "stale") await startAgain();
    return Promise.reject(error);
  }

  /** Someone else has changed the round, and the cards in this sheet would undo their change. */
  async function startAgain() {
    const index = which.selectedIndex;
    /** @type {Round | string} */
    const fresh = await api("GET", `rounds/${round.id}`).catch(explain);
    if (typeof fresh === "string") return fill(outcome, el("p", { class: "error" }, fresh));
    rounds[index] = fresh;
    model.warn(t("refusal.stale"));
    choose();
  }
}
