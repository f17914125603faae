// The keys for a card's rank and suit, which the pad and the correction sheet share.

import { pip } from "../../art/suits.js";
import { el, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @typedef {{rank?: string, suit?: string}} HalfCard */

/** @param {string} label @param {(part: "rank" | "suit", value: string) => void} onTap */
export function cardKeys(label, onTap) {
  const ranks = [..."A23456789TJQK"].map((value) =>
    el("button", { value, onclick: () => onTap("rank", value) }, value.replace("T", "10")),
  );
  const suits = [..."SHCD"].map((value) =>
    el(
      "button",
      { value, "aria-label": t(`suit.${value}`), onclick: () => onTap("suit", value) },
      svg("svg", { viewBox: "-55 -55 110 110", "aria-hidden": true }, pip(value, 0, 0, 100)),
    ),
  );
  const element = el(
    "div",
    { class: "pad-keys", role: "group", "aria-label": label, dir: "ltr" },
    el("div", { class: "pad-ranks" }, ranks),
    el("div", { class: "pad-suits" }, suits),
  );

  /** @param {HalfCard} chosen */
  function show({ rank, suit }, disabled = false) {
    for (const key of [...ranks, ...suits])
      set(key, { "aria-pressed": [rank, suit].includes(key.value), disabled });
  }

  return { element, show };
}
