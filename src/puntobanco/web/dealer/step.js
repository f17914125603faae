// The one next step, in words, with what the dealer can do about it.

import { t } from "../lib/i18n.js";
import { cardName, drawText, resultText, voidReason } from "../lib/names.js";

/** @import { Round } from "../lib/wire.js" */
/** @import { Chore, Desk } from "./desk.js" */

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

/** @param {string} key @param {Action["run"]} run @returns {Action} */
const action = (key, run) => ({ label: t(`dealer.do.${key}`), run });
/** @param {string} key @param {Action["run"]} run @returns {Action} */
const primary = (key, run) => ({ ...action(key, run), primary: true });

/** @param {string} name @param {Record<string, string | number>} [values] */
function worded(name, values) {
  return { name, title: t(`dealer.step.${name}`, values), detail: t(`dealer.how.${name}`, values) };
}

/**
 * @param {Desk} desk
 * @param {(sheet: string) => void} openSheet
 * @returns {Step}
 */
export function nextStep(desk, openSheet) {
  const { table, round, chore } = desk;
  if (desk.entries.asking) return questionStep(desk, desk.entries.asking);
  if (desk.taken) {
    const actions = [action("take_over", () => desk.attend({ take_over: true }))];
    return { ...worded("taken", { name: table.dealer ?? "" }), actions };
  }
  if (!desk.mine) return { ...worded("vacant"), actions: [primary("take", () => desk.attend({}))] };
  if (round?.phase === "betting") return worded("betting");
  if (round?.phase === "dealing") return round.next ? card(round) : result(desk, round, openSheet);
  if (chore) return shoeChange(desk, chore);

  const lead = lastResult(desk.onFelt);
  if (table.status === "paused") {
    return { ...worded("paused"), lead, actions: [primary("resume", () => desk.pause(false))] };
  }
  const open = () => desk.openBetting();
  if (desk.onFelt || !table.shoe?.burn_card) {
    return { ...worded("ready"), lead, actions: [primary("open", open)] };
  }
  const { discarded, burn_card, exposed } = table.shoe;
  const actions = [primary("burned", open)];
  // Another burn card starts the shoe afresh, which would forget its exposed cards.
  if (!exposed.length) actions.push(action("wrong_card", () => desk.goTo("burn_card")));
  return { ...worded("burn", { count: discarded }), card: burn_card, actions };
}

/** @param {Desk} desk @param {import("./entries.js").Entry} entry @returns {Step} */
function questionStep({ entries, table }, { question, body: { card = "" }, doubt }) {
  const no = action(`${question}.no`, () => entries.answer(null));
  if (question === "layout" && doubt) {
    const cards = doubt.cards.map((each) => ({
      label: cardName(each),
      run: () => entries.answer(each),
    }));
    return { ...worded(question), actions: [...cards, no] };
  }
  const yes = action(`${question}.yes`, () => entries.answer(card));
  const values = { card: cardName(card), copies: table.shoe?.decks ?? 0 };
  return { ...worded(String(question), values), card, actions: [yes, no] };
}

/** @param {Round} round @returns {Step} */
function card(round) {
  const side = round.next ?? "player";
  const name = round[side].cards.length < 2 ? "card" : "third_card";
  const first = round.player.cards.length === 0;
  return {
    name,
    side,
    lead: first ? t("phase.dealing") : standing(round),
    title: t(`dealer.step.${name}.${side}`),
    detail: name === "card" ? t("dealer.how.card") : reasons(round),
  };
}

/** @param {Desk} desk @param {Round} round @param {(sheet: string) => void} openSheet @returns {Step} */
function result(desk, round, openSheet) {
  const [player, banker] = [round.player.total, round.banker.total];
  const side = player === banker ? "tie" : player > banker ? "player" : "banker";
  const total = Math.max(player, banker);
  const title = t(side === "tie" ? "result.tie" : "dealer.step.wins", {
    side: t(`subject.${side}`),
    total,
  });
  if (desk.needsSupervisor) {
    const actions = [primary("supervise", () => openSheet("confirm"))];
    return { ...worded("supervisor"), lead: title, actions };
  }
  const goesOn = desk.roundsLeft !== 0 && desk.table.status !== "paused";
  const pay = () => desk.confirm(false);
  const actions = goesOn
    ? [primary("confirm_next", () => desk.confirm(true)), action("confirm_only", pay)]
    : [primary("confirm", pay)];
  return { name: "result", side, lead: standing(round), title, detail: reasons(round), actions };
}

/** @param {Desk} desk @param {Chore} chore @returns {Step} */
function shoeChange(desk, chore) {
  const { shoe, burn } = desk.table;
  /** @type {Chore[]} */
  const chores = [
    ...(shoe ? /** @type {const} */ (["remove"]) : []),
    "shuffle",
    "cut",
    burn ? "burn_card" : "start",
  ];
  const index = chores.indexOf(chore);
  const actions = [];
  if (chore === "start") actions.push(primary("start", () => desk.startShoe()));
  else if (chore !== "burn_card") actions.push(primary("done", () => desk.goTo(chores[index + 1])));
  if (shoe && !shoe.ended_at) actions.push(action("keep_shoe", () => desk.goTo(null)));
  else if (index > 0) actions.push(action("back", () => desk.goTo(chores[index - 1])));
  else if (desk.correctable?.cut_card) actions.push(action("not_cut", () => desk.reportCut(false)));
  const lead = t("dealer.chore", { step: index + 1, steps: chores.length });
  return { ...worded(chore), lead, actions };
}

/** "Player stands · Banker stands", or "Natural". @param {Round} round */
function standing({ draws }) {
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
