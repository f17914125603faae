// A supervisor confirms a top jackpot line at the dealer's own console.

import { cardFace } from "../../art/cards.js";
import { el, fill } from "../../lib/dom.js";
import { SIDES } from "../../lib/hands.js";
import { t } from "../../lib/i18n.js";
import { asSupervisor, staffForm } from "../staff.js";

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export function mount(body, { model, closeSheet }) {
  const { round, table } = model;
  if (!round) return;
  const hands = SIDES.map((side) =>
    el(
      "figure",
      {},
      el("figcaption", { class: "eyebrow" }, t(side)),
      round[side].cards.map(cardFace),
    ),
  );
  const supervisor = asSupervisor(model.account);

  // The revision ties the confirmation to exactly the cards that are shown here.
  const result = { round: round.id, revision: round.revision };
  async function submit() {
    model.takeRound(await supervisor.post(`tables/${table.id}/result`, result));
    closeSheet();
  }

  const name = `${t("round_number", { number: round.number })} · ${round.reference}`;
  const fields = [
    el("p", { class: "eyebrow" }, name),
    el("p", {}, t("dealer.confirm.check")),
    el("div", { class: "checked-hands" }, hands),
    ...supervisor.fields,
  ];
  fill(body, staffForm(fields, { label: t("dealer.do.confirm"), submit }));
}
