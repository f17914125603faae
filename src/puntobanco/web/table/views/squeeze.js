// The player bends a covered card up from its near edge by dragging, or turns it with a tap.

import { el, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** A card that is let go beyond this share of its length turns over. Otherwise it falls back. */
const TURNS_AT = 0.4;
const FURTHEST = 0.55;
const TAP_PIXELS = 6;

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {HTMLElement} hands
 */
export function squeezeView(model, hands) {
  const element = el(
    "button",
    { class: "button", onclick: () => model.turn() },
    t("table.turn_cards"),
  );

  hands.addEventListener("pointerdown", (down) => {
    const slot = down.target instanceof Element && down.target.closest('[data-card="down"]');
    if (!(slot instanceof HTMLElement)) return;
    const drag = new AbortController();
    let furthest = 0;
    let bent = 0;
    /** @param {PointerEvent} move */
    const bend = (move) => {
      const distance = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
      furthest = Math.max(furthest, distance);
      // The fold moves half as far as the edge that the finger holds.
      bent = Math.min(FURTHEST, distance / 2 / slot.offsetHeight);
      set(slot, { "data-bent": true, "--bent": bent });
    };
    /** @param {PointerEvent} end */
    const release = (end) => {
      drag.abort();
      set(slot, { "data-bent": false });
      const turned = furthest < TAP_PIXELS || bent >= TURNS_AT;
      if (turned && end.type === "pointerup") model.turn(slot.dataset.place);
    };
    slot.setPointerCapture(down.pointerId);
    slot.addEventListener("pointermove", bend, { signal: drag.signal });
    slot.addEventListener("pointerup", release, { signal: drag.signal });
    slot.addEventListener("pointercancel", release, { signal: drag.signal });
  });

  function show() {
    // The button stays for the whole deal, so that it still has the focus for a third card.
    const waiting = Boolean(model.felt.reveal?.faceDown.size);
    element.hidden = !waiting && (element.hidden || model.shown.round?.phase !== "dealing");
    set(element, { "aria-disabled": !waiting });
  }

  element.hidden = true;
  return { element, show };
}
