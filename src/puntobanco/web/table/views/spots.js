// The spots follow from the table's terms. A bet that PLACES does not list goes into the bottom
// row.

import { splitView } from "../../crowd/split.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill, set } from "../../lib/dom.js";
import { number, t } from "../../lib/i18n.js";
import { tableAmount } from "../../lib/money.js";
import { betName } from "../../lib/names.js";
import { netOf, only, stakesOf, sum } from "../../state/stakes.js";
import { tryMove, whyNotTakeBack } from "../moves.js";
import { onPress } from "./press.js";
import { paysOf, spotView } from "./spot.js";

/** @import { TableModel } from "../state/model.js" */
/** @import { SpotState } from "./spot.js" */

const PLACES = {
  main: ["player", "tie", "banker"],
  playerFlank: ["player_pair", "perfect_pair"],
  bankerFlank: ["banker_pair", "either_pair"],
  rowStart: ["small", "player_bonus", "panda_8"],
  rowEnd: ["dragon_7", "lucky_6", "banker_bonus", "big"],
};
const IN_TRAY = /^egalite_(\d)$/;

/**
 * @param {TableModel} model
 * @param {import("./notice.js").Notice} notice
 */
export function spotsView(model, notice) {
  const hint = el("p", { id: "spot-hint", hidden: true }, t("table.hint.keys"));
  const element = el("div", { class: "spots", role: "group", "aria-label": t("table.spots") });
  const split = model.shown.table.mode === "solo" ? null : splitView();
  const tray = el("div", { class: "tray", id: "tray", hidden: true });
  const trayButton = spotView(t("egalite"), {
    class: "spot tray-button side-tie",
    "aria-controls": "tray",
    "aria-expanded": false,
  });
  onPress(trayButton.element, {
    place: () => openTray(Boolean(tray.hidden)),
    takeBack: () => takeBack(trayBets(), t("egalite")),
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || tray.hidden) return;
    openTray(false);
    trayButton.element.focus();
  });
  /** @type {Map<string, ReturnType<typeof spotView>>} */
  const spots = new Map();
  const trayBets = () => [...spots.keys()].filter((bet) => IN_TRAY.test(bet));
  /** @type {HTMLElement[]} */
  let underTray = [];

  /** @param {boolean} open */
  function openTray(open) {
    if (!open && tray.contains(document.activeElement)) trayButton.element.focus();
    tray.hidden = !open;
    set(trayButton.element, { "aria-expanded": open });
    for (const group of underTray) set(group, { "data-covered": open });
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
    const tiedOn = IN_TRAY.exec(bet)?.[1];
    const side = tiedOn ? "tie" : PLACES.main.find((name) => bet.startsWith(name));
    const attributes = {
      class: side ? `spot side-${side}` : "spot",
      "data-bet": bet,
      "aria-describedby": hint.id,
    };
    const spot = spotView(betName(bet), attributes, tiedOn && number(Number(tiedOn)));
    onPress(spot.element, {
      place: () => place(bet),
      takeBack: () => takeBack([bet], betName(bet)),
    });
    spots.set(bet, spot);
    return spot.element;
  }

  const layOut = whenChanged((/** @type {string[]} */ offered) => {
    const make = (/** @type {string[]} */ bets) =>
      bets.filter((bet) => offered.includes(bet)).map(makeSpot);
    const placed = Object.values(PLACES).flat();
    const inTray = offered.filter((bet) => IN_TRAY.test(bet));
    const unplaced = offered.filter((bet) => !placed.includes(bet) && !inTray.includes(bet));
    spots.clear();
    fill(tray, el("p", {}, t("table.tray")), make(inTray));
    underTray = [
      el("div", { class: "main-spots" }, make(PLACES.main)),
      ...(split ? [split.element] : []),
      el("div", { class: "flank flank-player" }, make(PLACES.playerFlank)),
      el("div", { class: "flank flank-banker" }, make(PLACES.bankerFlank)),
    ];
    const extras = [
      ...make(PLACES.rowStart),
      ...make(unplaced),
      inTray.length > 0 && trayButton.element,
      ...make(PLACES.rowEnd),
    ];
    fill(element, underTray, el("div", { class: "extras" }, extras), tray, hint);
    openTray(false);
  });

  const closeTrayWithBetting = whenChanged((/** @type {boolean} */ dealing) => {
    if (dealing) openTray(false);
  });

  function show() {
    const { table, round } = model.shown;
    layOut(Object.keys(table.terms.pays));
    closeTrayWithBetting(round?.phase === "dealing");
    /** @type {SpotState[]} */
    const inTray = [];
    for (const [bet, spot] of spots) {
      const spotState = stateOf(model, bet);
      spot.show(spotState);
      set(spot.element, { "aria-disabled": Boolean(model.blockedReason || spotState.closed) });
      if (IN_TRAY.test(bet)) inTray.push(spotState);
    }
    const trayLines = trayBets().flatMap((bet) => table.terms.pays[bet]);
    if (inTray.length) trayButton.show(sumOfSpots(inTray, trayLines));
    split?.show(model.state.totals, round);
    set(element, { "data-celebrate": model.felt.resultShown && netOf(round) > 0 });
  }

  return { element, show };
}

/** @param {TableModel} model @param {string} bet */
function closedText(model, bet) {
  const reason = model.shown.table.terms.closed[bet];
  return reason
    ? t("refusal.bet_closed", { bet: betName(bet), reason: t(`closed.${reason}`) })
    : "";
}

/** @param {TableModel} model @param {string} bet @returns {SpotState} */
function stateOf(model, bet) {
  const { table, round } = model.shown;
  const lines = table.terms.pays[bet];
  const stake = model.stakes[bet] ?? 0;
  const betting = round?.phase === "betting" && !model.felt.behind;
  const line = lines.find((pay) => pay.line === round?.lines[bet]);
  const answered = stake === stakesOf(round)[bet];
  const returned = model.felt.resultShown ? (stakesOf(round, "returned")[bet] ?? 0) : null;
  return {
    ...paysOf(lines, table.meter),
    stake,
    unsaved: { added: model.unsaved?.added[bet] ?? 0, removed: model.unsaved?.removed[bet] ?? 0 },
    unconfirmed: betting && stake > (model.slip.confirmed[bet] ?? 0),
    lacks: betting && answered ? (stakesOf(round, "lacks")[bet] ?? 0) : 0,
    returned,
    winnings: Math.max(0, (returned ?? 0) - stake),
    won: line !== undefined && line.times !== "0",
    // The terms may already be the next round's, and chips that played were on an open spot.
    closed: stake ? "" : closedText(model, bet),
  };
}

/**
 * The tray's button shows the sum of all the spots in the tray.
 * @param {SpotState[]} states
 * @param {Line[]} lines
 * @returns {SpotState}
 */
function sumOfSpots(states, lines) {
  const all = (/** @type {(state: SpotState) => number | null} */ part) =>
    states.reduce((cents, state) => cents + (part(state) ?? 0), 0);
  const stake = all((state) => state.stake);
  return {
    ...paysOf(
      lines.map((line) => ({ ...line, line: "" })),
      null,
    ),
    stake,
    unsaved: {
      added: all((state) => state.unsaved.added),
      removed: all((state) => state.unsaved.removed),
    },
    unconfirmed: states.some((state) => state.unconfirmed),
    lacks: all((state) => state.lacks),
    returned: states[0].returned === null ? null : all((state) => state.returned),
    winnings: all((state) => state.winnings),
    // If the button lit up over chips that all lost, it would pass for a win.
    won: states.some((state) => state.won && (state.stake > 0 || !stake)),
    closed: states.every((state) => state.closed) ? t("table.closed") : "",
  };
}
