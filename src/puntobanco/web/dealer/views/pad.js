// A card in two taps, rank and suit in either order, and the ways out of a slip.

import { icon } from "../../art/icons.js";
import { pip } from "../../art/suits.js";
import { el, set, svg, write } from "../../lib/dom.js";
import { list, t } from "../../lib/i18n.js";
import { cardName } from "../../lib/names.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."SHCD"];

/** @param {import("../desk.js").Desk} desk */
export function padView(desk) {
  let chosen = { rank: "", suit: "" };
  let inError = false;
  let typing = "";

  /** @param {"rank" | "suit"} part @param {string} value */
  function tap(part, value) {
    chosen[part] = chosen[part] === value ? "" : value;
    if (chosen.rank && chosen.suit) enter(chosen.rank + chosen.suit);
    else show();
  }

  /** @param {string} card */
  function enter(card) {
    desk.enterCard(card, inError);
    [chosen, inError] = [{ rank: "", suit: "" }, false];
    show();
  }

  const ranks = RANKS.map((rank) =>
    el("button", { onclick: () => tap("rank", rank) }, rank.replace("T", "10")),
  );
  const suits = SUITS.map((suit) =>
    el(
      "button",
      { "data-suit": suit, "aria-label": t(`suit.${suit}`), onclick: () => tap("suit", suit) },
      svg("svg", { viewBox: "-55 -55 110 110", "aria-hidden": true }, pip(suit, 0, 0, 100)),
    ),
  );

  /** @param {string} name @param {Element} picture @param {() => unknown} onclick */
  const tool = (name, picture, onclick) =>
    el("button", { onclick }, picture, t(`dealer.tool.${name}`));
  const takeBack = tool("take_back", icon("undo"), () => desk.takeBack());
  const error = tool("in_error", icon("warning"), () => {
    inError = !inError;
    show();
  });
  const cut = tool("cut", el("i", { class: "sign-cut" }), () =>
    desk.reportCut(!desk.round?.cut_card),
  );
  const pause = tool("pause", el("i", { class: "sign-pause" }), () =>
    desk.pause(desk.table.status !== "paused"),
  );
  const status = el("p", { class: "pad-status" });
  const element = el(
    "div",
    { class: "pad" },
    status,
    el(
      "div",
      { class: "pad-keys", role: "group", "aria-label": t("dealer.pad"), dir: "ltr" },
      el("div", { class: "pad-ranks" }, ranks),
      el("div", { class: "pad-suits" }, suits),
    ),
    el("div", { class: "pad-tools" }, takeBack, error, cut, pause),
  );

  function show() {
    const round = desk.taken ? null : desk.onFelt;
    const takesCards = Boolean(round) || (!desk.taken && desk.chore === "burn_card");
    inError &&= Boolean(round);
    ranks.forEach((key, index) =>
      set(key, { "aria-pressed": RANKS[index] === chosen.rank, disabled: !takesCards }),
    );
    suits.forEach((key, index) =>
      set(key, { "aria-pressed": SUITS[index] === chosen.suit, disabled: !takesCards }),
    );
    set(takeBack, { disabled: !round?.can_take_back });
    set(error, { disabled: !round, "aria-pressed": inError });
    const cutIsPast = desk.table.shoe?.last_round != null;
    set(cut, { disabled: !round || cutIsPast, "aria-pressed": desk.roundsLeft !== null });
    set(pause, { disabled: desk.taken, "aria-pressed": desk.table.status === "paused" });

    const waiting = desk.entries.waiting.flatMap(({ body }) =>
      body.card ? [cardName(body.card)] : [],
    );
    const burns = inError || (round && !round.next);
    const hint = burns ? t("dealer.pad.burns") : takesCards ? t("dealer.pad.hint") : "";
    write(
      status,
      typing || (waiting.length ? t("dealer.pad.waiting", { cards: list(waiting) }) : hint),
    );
    set(element, { "data-typing": Boolean(typing), "data-in-error": inError });
  }

  /** @param {string} code */
  function showTyping(code) {
    typing = code;
    show();
  }

  return { element, show, enter, showTyping };
}
