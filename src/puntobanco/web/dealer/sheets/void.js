// A supervisor voids a round of this shoe, before or after payment.

import { api, explain } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { resultText } from "../../lib/names.js";
import { credentialFields, requestAs, staffForm } from "../staff.js";

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export async function mount(body, { model, closeSheet }) {
  const rounds = await voidable(model).catch(explain);
  if (typeof rounds === "string" || !rounds.length) {
    return fill(body, el("p", {}, typeof rounds === "string" ? rounds : t("dealer.void.none")));
  }
  const options = rounds.map((round) => {
    const state = round.phase === "settled" ? resultText(round) : t("dealer.void.in_play");
    const parts = [t("round_number", { number: round.number }), round.reference, state];
    return el("option", { value: round.id }, parts.join(" · "));
  });
  const which = el("select", {}, options);
  const reason = el("input", { required: true, maxlength: 200, dir: "auto", autocomplete: "off" });
  const supervisor =
    model.account.role === "dealer" ? credentialFields(t("dealer.supervisor"), false) : null;

  async function submit() {
    const request = /** @type {const} */ ([
      "POST",
      `rounds/${which.value}/void`,
      { reason: reason.value },
    ]);
    const round = await (supervisor
      ? requestAs(supervisor.take(), ...request)
      : api(...request, { retry: true }));
    model.takeRound(round);
    closeSheet();
    model.warn(t("dealer.void.done", { number: round.number }));
  }

  const fields = [
    el("label", { class: "field" }, t("dealer.void.round"), which),
    el("label", { class: "field" }, t("dealer.void.reason"), reason),
    ...(supervisor?.elements ?? []),
    el("p", { class: "muted" }, t("dealer.void.effect")),
  ];
  const form = staffForm(fields, { label: t("dealer.void.submit"), kind: "danger", submit });
  // A void cannot be undone and every scan ends with Enter, so only the button submits it.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
  });
  fill(body, form);
}

/** The newest round comes first. @param {import("../state/model.js").ConsoleModel} model */
async function voidable({ round, table }) {
  if (!round) return [];
  /** @type {Round[]} */
  const finished = (await api("GET", `shoes/${round.shoe}`)).rounds;
  const all = [table.last_round ?? [], finished, round].flat();
  const distinct = [...new Map(all.map((each) => [each.id, each])).values()];
  return distinct
    .filter(({ phase }) => phase !== "void")
    .sort((a, b) => Date.parse(b.opened_at) - Date.parse(a.opened_at));
}
