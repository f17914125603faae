// A round's biggest winners, either rolling by on one line or standing on a board.

import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill, prefersReducedMotion, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tableAmount } from "../lib/money.js";

/** @typedef {Schemas["WinnersView"]} Winners */

const MS_PER_EM = 190;
const REST_MS = 1400;

/**
 * @param {"line" | "board"} kind
 * @param {string} [own] the id of the player who is looking
 */
export function winnersView(kind, own) {
  const list = el("ol");
  const element = el(
    "div",
    { class: `winners winners-${kind}`, role: "group", "aria-label": t("crowd.winners") },
    list,
  );

  const show = whenChanged((/** @type {Winners | null} */ winners) => {
    set(element, { "data-empty": !winners?.count });
    if (!winners?.count) return fill(list);
    const { count, total, best } = winners;
    const summary = t("crowd.won", { count, amount: tableAmount(total, { short: true }) });
    const places = best.map(({ user, name, net }) =>
      el(
        "li",
        { "data-own": user === own },
        el("bdi", {}, name),
        el("b", {}, el("bdi", {}, tableAmount(net, { short: true, signed: true }))),
      ),
    );
    const all = el("li", { class: "winners-sum" }, icon("trophy"), summary);
    if (kind === "board") return fill(list, all, places);
    // A phone's line is short, so it starts with the names.
    places[0]?.prepend(icon("trophy"));
    fill(list, places, all);
    roll();
  });

  /** A line that is too long rests at its start, rolls to its end, and begins again. */
  function roll() {
    for (const animation of list.getAnimations()) animation.cancel();
    const hidden = list.offsetWidth - element.clientWidth;
    set(element, { "data-rolls": hidden > 0 });
    if (hidden <= 0 || prefersReducedMotion()) return;
    const { direction, fontSize } = getComputedStyle(element);
    const end = `translateX(${direction === "rtl" ? hidden : -hidden}px)`;
    const duration = (hidden / parseFloat(fontSize)) * MS_PER_EM + 2 * REST_MS;
    const rest = REST_MS / duration;
    list.animate(
      { transform: ["none", "none", end, end], offset: [0, rest, 1 - rest, 1] },
      { duration, iterations: Infinity },
    );
  }

  if (kind === "line") new ResizeObserver(roll).observe(element);
  show(null);
  return { element, show };
}
