// The pad takes a card in two taps, rank and suit in either order, and has tools for mistakes.

import { icon } from "../../art/icons.js";
import { whenChanged } from "../../lib/changes.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { FORGET_MS } from "../input/keyboard.js";
import { DUPLICATE_MS } from "../state/duplicates.js";
import { cardsOf } from "../state/model.js";
import { cardKeys } from "./card-keys.js";

/** @param {import("../state/model.js").ConsoleModel} model */
export function padView(model) {
  /** @type {import("./card-keys.js").HalfCard} */
  let chosen = {};
  /** This key completed the last card. */
  let completed = { value: "", at: -Infinity };
  let forgetTimer = 0;
  let typing = "";

  /** @param {typeof chosen} half */
  function choose(half) {
    chosen = half;
    clearTimeout(forgetTimer);
    if (half.rank || half.suit) forgetTimer = setTimeout(() => choose({}), FORGET_MS);
    show();
  }

  /** @param {"rank" | "suit"} part @param {string} value */
  function tap(part, value) {
    const [last, at] = [completed, performance.now()];
    // Even a slow second tap on that key would otherwise become half of the next card.
    if (last.value === value && at - last.at < DUPLICATE_MS) return;
    chosen[part] = value;
    const { rank, suit } = chosen;
    completed = { value: rank && suit ? value : "", at };
    if (rank && suit) enter(rank + suit);
    else choose(chosen);
  }

  /** @param {string} card @param {import("../input/codes.js").Ambiguity} [ambiguity] */
  function enter(card, ambiguity) {
    model.enterCard(card, { ambiguity });
    choose({});
  }

  /** Undo clears a half-entered card first, since that is the latest thing entered. */
  function undo() {
    if (chosen.rank || chosen.suit) choose({});
    else model.takeBack();
  }

  const keys = cardKeys(t("dealer.pad"), tap);

  /** @param {string} name @param {Element} picture @param {() => unknown} onclick */
  const tool = (name, picture, onclick) =>
    el("button", { onclick }, picture, t(`dealer.tool.${name}`));
  const takeBack = tool("take_back", icon("undo"), undo);
  const error = tool("in_error", icon("warning"), () => {
    model.inError = !model.inError;
    model.notify();
  });
  const cut = tool("cut", el("i", { class: "cut-card" }), () =>
    model.reportCut(!model.round?.cut_card),
  );
  const pause = tool("pause", el("i", { class: "sign-pause" }), () =>
    model.commands.pause(model.table.status !== "paused"),
  );
  const status = el("p", { class: "pad-status" });
  const tools = el("div", { class: "pad-tools" }, takeBack, error, cut, pause);
  const element = el("div", { class: "pad" }, status, keys.element, tools);

  /** A half-entered card or a pressed tool must not carry over to the next round or step. */
  const resetOnChange = whenChanged((/** @type {unknown[]} */ ..._stage) => {
    [chosen, model.inError] = [{}, false];
  });

  function show() {
    const { taken, shoeStep, table } = model;
    const round = taken ? null : model.onFelt;
    const takesCards = !taken && (!shoeStep || shoeStep === "burn_card");
    resetOnChange(round?.id, model.inPlay, shoeStep, taken);
    const { inError } = model;
    keys.show(chosen, !takesCards);
    set(takeBack, { disabled: !(model.canTakeBack || chosen.rank || chosen.suit) });
    set(error, { disabled: !round, "aria-pressed": inError });
    const reported = !taken && Boolean(model.correctable?.cut_card);
    const mayReport = round && table.shoe?.last_round === null;
    set(cut, {
      disabled: !(reported || mayReport),
      "aria-pressed": reported || model.roundsLeft !== null,
    });
    set(pause, { disabled: taken, "aria-pressed": table.status === "paused" });

    const waiting = cardsOf(model.entries.waiting);
    const burns = inError || (takesCards && !shoeStep && !round?.next);
    const hint = burns ? t("dealer.pad.burns") : takesCards ? t("dealer.pad.hint") : "";
    write(status, typing || (waiting ? t("dealer.pad.waiting", { cards: waiting }) : hint));
    set(element, { "data-typing": Boolean(typing), "data-in-error": inError });
  }

  /** @param {string} code */
  function showTyping(code) {
    typing = code;
    show();
  }

  return { element, show, enter, undo, showTyping };
}
