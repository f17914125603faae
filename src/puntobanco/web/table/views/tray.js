// A tray holds spots that have no room on the felt. Its button opens it over the main spots.

import { el, fill, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { rangeOfPays } from "../spot-state.js";
import { onPress } from "./press.js";
import { spotView } from "./spot.js";

/** @import { SpotState } from "../spot-state.js" */

/**
 * @param {string} id
 * @param {{name: string, side?: string, heading?: string}} look
 * @param {{toggle: () => void, takeBack: (bets: string[], name: string) => void}} actions
 */
export function trayView(id, { name, side = "", heading }, { toggle, takeBack }) {
  const element = el("div", { class: "tray", id, hidden: true });
  const button = spotView(name, { class: `spot tray-button ${side}`, "aria-controls": id });
  /** @type {string[]} */
  let held = [];
  onPress(button.element, { place: toggle, takeBack: () => takeBack(held, name) });

  return {
    element,
    /** Returns the button, unless the tray is empty. @param {string[]} bets @param {Node[]} spots */
    hold(bets, spots) {
      held = bets;
      fill(element, heading && el("p", {}, heading), spots);
      return bets.length > 0 && button.element;
    },
    /** @param {boolean} open */
    setOpen(open) {
      if (!open && element.contains(document.activeElement)) button.element.focus();
      element.hidden = !open;
      set(button.element, { "aria-expanded": open });
    },
    /** @param {(bet: string) => SpotState} stateOf @param {Terms["pays"]} pays */
    show(stateOf, pays) {
      if (held.length) button.show(sumOfSpots(held.map(stateOf), held.flatMap((bet) => pays[bet])));
    },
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
    ...rangeOfPays(lines),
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
