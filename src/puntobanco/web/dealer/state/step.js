// The console shows one next step at a time, in words, with the actions that the dealer has.

import { t } from "../../lib/i18n.js";
import { cardName, drawText, resultText, voidReason } from "../../lib/names.js";
import { progressOf } from "../../tournament/progress.js";

/** @import { ConsoleModel } from "./model.js" */
/** @import { ShoeStep } from "./shoe-change.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary] the Enter key does it too
 */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} title
 * @property {string} [lead] what has just happened
 * @property {string} [detail]
 * @property {string} [side] the hand that it concerns
 * @property {string} [card] a card to show beside it
 * @property {Action[]} [actions]
 */

const MORE_SECONDS = 10;

/** @param {string} key @param {Action["run"]} run @returns {Action} */
const action = (key, run) => ({ label: t(`dealer.do.${key}`), run });
/** @param {string} key @param {Action["run"]} run @returns {Action} */
const primary = (key, run) => ({ ...action(key, run), primary: true });

/** @param {string} name @param {Record<string, string | number>} [values] */
function worded(name, values) {
  return { name, title: t(`dealer.step.${name}`, values), detail: t(`dealer.how.${name}`, values) };
}

/**
 * @param {ConsoleModel} model
 * @param {(sheet: string) => void} openSheet
 * @returns {Step}
 */
export function nextStep(model, openSheet) {
  const { table, round, shoeStep, tournament, commands } = model;
  if (model.entries.asking) return questionStep(model, model.entries.asking);
  if (model.taken) {
    const actions = [action("take_over", () => commands.setPresence({ take_over: true }))];
    return { ...worded("taken", { name: table.dealer ?? "" }), actions };
  }
  if (!model.mine) {
    return { ...worded("vacant"), actions: [primary("take", () => commands.setPresence({}))] };
  }
  if (round?.phase === "betting") return { ...worded("betting"), actions: timerActions(model) };
  if (round?.phase === "dealing") return round.next ? cardStep(round) : resultStep(model, round, openSheet);
  const lead = lastResult(model.onFelt);
  if (tournament?.awaits_confirmation) {
    const actions = [primary("supervise", () => openSheet("standings"))];
    return { ...worded("standings"), lead, actions };
  }
  if (shoeStep) return shoeChangeStep(model, shoeStep);
  if (table.status === "paused") {
    return { ...worded("paused"), lead, actions: [primary("resume", () => commands.pause(false))] };
  }
  const open = () => commands.openBetting();
  if (model.onFelt || !table.shoe?.burn_card) {
    const step = tournament?.cut_made ? worded("after_cut", { count: tournament.left }) : worded("ready");
    return { ...step, lead, actions: [primary("open", open)] };
  }
  const { discarded, burn_card, exposed } = table.shoe;
  const actions = [primary("burned", open)];
  // Another burn card starts the shoe afresh, which would forget its exposed cards.
  if (!exposed.length) actions.push(action("wrong_card", () => model.goToShoeStep("burn_card")));
  return { ...worded("burn", { count: discarded }), card: burn_card, actions };
}

/** @param {ConsoleModel} model @param {import("./entry-queue.js").Entry} entry @returns {Step} */
function questionStep({ entries }, { question, body: { card = "" }, ambiguity }) {
  const no = action(`${question}.no`, () => entries.answer(null));
  if (question === "layout" && ambiguity) {
    const cards = ambiguity.cards.map((each) => ({
      label: cardName(each),
      run: () => entries.answer(each),
    }));
    return { ...worded(question), actions: [...cards, no] };
  }
  const yes = action(`${question}.yes`, () => entries.answer(card));
  const values = { card: cardName(card) };
  return { ...worded(String(question), values), card, actions: [yes, no] };
}

/** Neither is primary, since an Enter too many must not hurry the players. @param {ConsoleModel} model */
function timerActions({ commands }) {
  const add = () => commands.moveTimer("more-time", { seconds: MORE_SECONDS });
  return [
    { label: t("dealer.do.more_time", { count: MORE_SECONDS }), run: add },
    action("last_call", () => commands.moveTimer("last-call")),
  ];
}

/** @param {Round} round @returns {Step} */
function cardStep(round) {
  const side = round.next ?? "player";
  const name = round[side].cards.length < 2 ? "card" : "third_card";
  const first = round.player.cards.length === 0;
  return {
    name,
    side,
    lead: first ? t("phase.dealing") : whoStands(round),
    title: t(`dealer.step.${name}.${side}`),
    detail: name === "card" ? t("dealer.how.card") : reasons(round),
  };
}

/** @param {ConsoleModel} model @param {Round} round @param {(sheet: string) => void} openSheet @returns {Step} */
function resultStep(model, round, openSheet) {
  const [player, banker] = [round.player.total, round.banker.total];
  const side = player === banker ? "tie" : player > banker ? "player" : "banker";
  const total = Math.max(player, banker);
  const title = t(side === "tie" ? "result.tie" : "dealer.step.wins", {
    side: t(`subject.${side}`),
    total,
  });
  if (model.needsSupervisor) {
    const actions = [primary("supervise", () => openSheet("confirm"))];
    return { ...worded("supervisor"), lead: title, actions };
  }
  const stops = model.tournament && progressOf(model.tournament, round).urgent;
  const goesOn = model.roundsLeft !== 0 && model.table.status !== "paused" && !stops;
  const pay = () => model.confirm(false);
  const actions = goesOn
    ? [primary("confirm_next", () => model.confirm(true)), action("confirm_only", pay)]
    : [primary("confirm", pay)];
  return { name: "result", side, lead: whoStands(round), title, detail: reasons(round), actions };
}

/** @param {ConsoleModel} model @param {ShoeStep} shoeStep @returns {Step} */
function shoeChangeStep(model, shoeStep) {
  const { shoe, decks } = model.table;
  const { steps } = model.shoeChange;
  const index = steps.indexOf(shoeStep);
  const next = () => model.goToShoeStep(steps[index + 1]);
  const actions = [];
  if (shoeStep === "start") actions.push(primary("start", () => model.startShoe()));
  else if (shoeStep !== "burn_card") actions.push(primary("done", next));
  if (shoe && !shoe.ended_at) actions.push(action("keep_shoe", () => model.goToShoeStep(null)));
  else if (index > 0) actions.push(action("back", () => model.goToShoeStep(steps[index - 1])));
  else if (model.correctable?.cut_card) actions.push(action("not_cut", () => model.reportCut(false)));
  const lead = t("dealer.shoe_step", { step: index + 1, steps: steps.length });
  return { ...worded(shoeStep, { count: decks }), lead, actions };
}

/** Returns "Player stands · Banker stands", or "Natural". @param {Round} round */
function whoStands({ draws }) {
  if (draws.some(({ reason }) => reason === "natural")) return t("natural");
  const stands = draws.filter((draw) => !draw.draws);
  return stands.map(({ side }) => t("dealer.stands", { side: t(`subject.${side}`) })).join(" · ");
}

/** @param {Round} round */
function reasons({ draws }) {
  return draws.map(drawText).join(" ");
}

/** @param {Round | null} round a finished one */
function lastResult(round) {
  if (!round) return "";
  if (round.phase === "void") return t("dealer.voided", { reason: voidReason(round) });
  return t("dealer.paid", { result: resultText(round) });
}
