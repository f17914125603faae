// The spots follow from the table's terms. A bet that PLACES does not list goes into the bottom
// row, and the room's own bets go into a tray if that row is crowded.

import { splitView } from "../../crowd/split.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set } from "../../lib/dom.js";
import { MAIN_BETS } from "../../lib/hands.js";
import { number, t } from "../../lib/i18n.js";
import { tableAmount } from "../../lib/money.js";
import { betName, tiedOn } from "../../lib/names.js";
import { netOf, only, sum } from "../../state/stakes.js";
import { tryMove, whyNotTakeBack } from "../moves.js";
import { closedText, spotState } from "../spot-state.js";
import { onPress } from "./press.js";
import { spotView } from "./spot.js";
import { trayView } from "./tray.js";

/** @import { TableModel } from "../state/model.js" */
/** @typedef {ReturnType<typeof trayView>} Tray */

const PLACES = {
  main: [...MAIN_BETS],
  playerFlank: ["player_pair", "perfect_pair"],
  bankerFlank: ["banker_pair", "either_pair"],
  rowStart: ["small", "player_bonus", "panda_8"],
  rowEnd: ["dragon_7", "lucky_6", "banker_bonus", "big"],
};
/** The bottom row has room for this many spots on a phone. */
const ROW_SPOTS = 5;
const NAME_LETTERS = 24;

/**
 * @param {TableModel} model
 * @param {import("./notice.js").Notice} notice
 */
export function spotsView(model, notice) {
  const hint = el("p", { id: "spot-hint", hidden: true }, t("table.hint.keys"));
  const element = el("div", { class: "spots", role: "group", "aria-label": t("table.spots") });
  const split = model.shown.table.mode === "solo" ? null : splitView();
  const egalite = tray("tray", { name: t("egalite"), side: "side-tie", heading: t("table.tray") });
  const more = tray("more-bets", { name: t("table.more_bets") });
  element.addEventListener("keydown", (event) => event.key === "Escape" && open(null));
  /** @type {Map<string, ReturnType<typeof spotView>>} */
  const spots = new Map();
  /** @type {HTMLElement[]} */
  let underTray = [];

  /** @param {string} id @param {Parameters<typeof trayView>[1]} look @returns {Tray} */
  function tray(id, look) {
    const toggle = () => open(view.element.hidden ? view : null);
    const view = trayView(id, look, { toggle, takeBack });
    return view;
  }

  /** @param {Tray | null} opened */
  function open(opened) {
    for (const each of [egalite, more]) each.setOpen(each === opened);
    for (const group of underTray) set(group, { "data-covered": Boolean(opened) });
  }

  /** @param {string[]} bets @param {string} name */
  function sayStake(bets, name) {
    notice.say(`${name}: ${tableAmount(sum(only(model.slip.stakes, bets)))}`);
  }

  /** @param {string} bet */
  function place(bet) {
    const move = () => model.slip.place(bet, model.chip);
    if (tryMove(model, notice, () => closedText(model, bet), move)) sayStake([bet], betName(bet));
  }

  /** @param {string[]} bets @param {string} name */
  function takeBack(bets, name) {
    const move = () => model.slip.takeBack(bets);
    if (tryMove(model, notice, () => whyNotTakeBack(model, bets), move)) sayStake(bets, name);
  }

  /** @param {string} bet */
  function makeSpot(bet) {
    const tie = tiedOn(bet);
    const side = tie === undefined ? PLACES.main.find((name) => bet.startsWith(name)) : "tie";
    const attributes = {
      class: side ? `spot side-${side}` : "spot",
      "data-bet": bet,
      "aria-describedby": hint.id,
    };
    const printed = tie === undefined ? shortened(betName(bet)) : number(tie);
    const spot = spotView(betName(bet), attributes, printed);
    onPress(spot.element, {
      place: () => place(bet),
      takeBack: () => takeBack([bet], betName(bet)),
    });
    spots.set(bet, spot);
    return spot.element;
  }

  /** The definitions are passed so that a bet that is renamed gets a new spot. */
  const layOut = whenChanged((/** @type {string[]} */ offered, /** @type {object} */ own) => {
    const among = (/** @type {string[]} */ bets) => bets.filter((bet) => offered.includes(bet));
    const make = (/** @type {string[]} */ bets) => among(bets).map(makeSpot);
    const placed = Object.values(PLACES).flat();
    const ties = offered.filter((bet) => tiedOn(bet) !== undefined);
    const unplaced = offered.filter((bet) => !placed.includes(bet) && !ties.includes(bet));
    const inRow = [...among([...PLACES.rowStart, ...PLACES.rowEnd]), ...unplaced, ...ties.slice(0, 1)];
    const crowded = inRow.length > ROW_SPOTS && Object.keys(own).length > 1;
    const inMore = crowded ? Object.keys(own) : [];
    spots.clear();
    underTray = [
      el("div", { class: "main-spots" }, make(PLACES.main)),
      ...(split ? [split.element] : []),
      el("div", { class: "flank flank-player" }, make(PLACES.playerFlank)),
      el("div", { class: "flank flank-banker" }, make(PLACES.bankerFlank)),
    ];
    const extras = [
      ...make(PLACES.rowStart),
      ...make(unplaced.filter((bet) => !inMore.includes(bet))),
      more.hold(inMore, make(inMore)),
      egalite.hold(ties, make(ties)),
      ...make(PLACES.rowEnd),
    ];
    const row = el("div", { class: "extras" }, extras);
    fill(element, underTray, row, more.element, egalite.element, hint);
    open(null);
  });

  const closeTrayWithBetting = whenChanged((/** @type {boolean} */ dealing) => {
    if (dealing) open(null);
  });

  function show() {
    const { table, round } = model.shown;
    layOut(Object.keys(table.terms.pays), table.terms.own_bets);
    closeTrayWithBetting(round?.phase === "dealing");
    for (const [bet, spot] of spots) {
      const state = spotState(model, bet);
      spot.show(state);
      set(spot.element, { "aria-disabled": Boolean(model.blockedReason || state.closed) });
    }
    for (const each of [egalite, more]) each.show((bet) => spotState(model, bet), table.terms.pays);
    split?.show(model.state.totals, round);
    set(element, { "data-celebrate": model.felt.resultShown && netOf(round) > 0 });
  }

  return { element, show };
}

/** Cuts a long name in the middle, since related bets often differ at the end. @param {string} name */
function shortened(name) {
  const [letters, half] = [[...name], NAME_LETTERS / 2];
  if (letters.length <= NAME_LETTERS) return undefined;
  return [...letters.slice(0, half), "… ", ...letters.slice(-half)].join("");
}
