// A supervisor voids a round of this shoe, before or after payment.

import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { explain } from "../../lib/net/api.js";
import { recentRounds, roundSelect, supervisorForm } from "./supervised.js";

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export async function mount(body, { model, closeSheet }) {
  const rounds = await recentRounds(model).catch(explain);
  if (typeof rounds === "string" || !rounds.length) {
    return fill(body, el("p", {}, typeof rounds === "string" ? rounds : t("dealer.void.none")));
  }
  const which = roundSelect(rounds);
  const form = supervisorForm(model, {
    before: el("label", { class: "field" }, t("dealer.void.round"), which),
    after: el("p", { class: "muted" }, t("dealer.void.effect")),
    label: t("dealer.void.submit"),
    kind: "danger",
    async submit(post) {
      const round = await post(`rounds/${which.value}/void`);
      model.takeRound(round);
      closeSheet();
      model.warn(t("dealer.void.done", { number: round.number }));
    },
  });
  fill(body, form);
}
