// A pane has spots for Player, Tie and Banker. A line above them gives what they cannot show.

import { chipStack } from "../../art/chips.js";
import { icon } from "../../art/icons.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { MAIN_BETS } from "../../lib/hands.js";
import { t } from "../../lib/i18n.js";
import { amountsIn, money } from "../../lib/money.js";
import { betName } from "../../lib/names.js";
import { netOf, only, sum } from "../../state/stakes.js";
import { whyNotTakeBack } from "../../table/moves.js";
import { closedText, describeSpot, spotState } from "../../table/spot-state.js";
import { onPress } from "../../table/views/press.js";

/** @import { SpotState } from "../../table/spot-state.js" */
/** @import { TableModel } from "../../table/state/model.js" */

/**
 * @param {TableModel} model
 * @param {import("../../table/views/notice.js").Notice} notice
 * @param {import("./pane.js").Move} move
 * @param {() => number} chip the picked one, in cents
 */
export function spotsView(model, notice, move, chip) {
  const spots = MAIN_BETS.map((bet) => {
    const spot = spotView(model, bet);
    /** @param {() => string} whyNot @param {() => void} act */
    const press = (whyNot, act) =>
      move(whyNot, act) && notice.say(`${betName(bet)}: ${money(model.slip.stakes[bet] ?? 0)}`);
    onPress(spot.element, {
      place: () => press(() => closedText(model, bet), () => model.slip.place(bet, chip())),
      takeBack: () => press(() => whyNotTakeBack(model, [bet]), () => model.slip.takeBack([bet])),
    });
    return spot;
  });
  const group = el(
    "div",
    { class: "pane-spots", role: "group", "aria-label": t("table.spots") },
    spots.map((spot) => spot.element),
  );
  const exceptions = el("span");
  const sideBets = el("b", { class: "pane-side-bets" });
  const notes = el("p", { class: "pane-notes" }, exceptions, sideBets);

  function show() {
    const { stakes, shown } = model;
    const side = sum(stakes) - sum(only(stakes, MAIN_BETS));
    const states = MAIN_BETS.map((bet) => spotState(model, bet));
    spots.forEach((spot, index) => spot.show(states[index]));
    write(exceptions, exceptionsText(states));
    const amount = amountsIn(model.tournament)(side, { short: true });
    write(sideBets, side ? t("multi.side_bets", { amount }) : "");
    set(group, { "data-celebrate": model.felt.resultShown && netOf(shown.round) > 0 });
  }

  return { elements: [notes, group], show };
}

/** @param {TableModel} model @param {string} bet */
function spotView(model, bet) {
  const pays = el("span", { class: "pane-spot-pays" });
  const chips = el("span", { class: "pane-spot-chips" });
  const spoken = el("span", { class: "visually-hidden" });
  const attributes = {
    class: `pane-spot side-${bet}`,
    "data-bet": bet,
    "aria-describedby": "spot-hint",
  };
  const name = el("span", { class: "pane-spot-name" }, betName(bet));
  const element = el("button", attributes, name, pays, chips, spoken);

  const showChips = whenChanged((/** @type {number} */ cents, /** @type {boolean} */ warned) =>
    fill(chips, cents > 0 && chipStack(cents), warned && icon("warning")),
  );

  /** @param {SpotState} spot */
  function show(spot) {
    const { stake, returned, closed } = spot;
    const { added, removed } = spot.unsaved;
    const unsaved = added + removed > 0;
    const unconfirmed = spot.unconfirmed && !model.autoConfirms;
    write(pays, closed ? t("table.closed") : spot.pays);
    write(spoken, describeSpot({ ...spot, unconfirmed }, amountsIn(model.tournament)));
    showChips(returned || stake + added, unsaved || spot.lacks > 0);
    set(element, {
      "aria-disabled": Boolean(model.blockedReason || closed),
      "data-stake": stake + added || null,
      "data-unsaved": unsaved,
      "data-unconfirmed": unconfirmed,
      "data-won": spot.won,
      "data-lost": stake > 0 && returned === 0,
    });
  }

  return { element, show };
}

/** Lists the wins that pay differently, such as Banker's with 6. @param {SpotState[]} states */
function exceptionsText(states) {
  const texts = states.map(
    ({ exception }, index) => exception && `${betName(MAIN_BETS[index])} · ${exception}`,
  );
  return texts.filter(Boolean).join(", ");
}
