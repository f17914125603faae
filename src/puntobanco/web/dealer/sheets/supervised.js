// The sheets that void and correct a round share this list of rounds and this form.

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { resultText } from "../../lib/names.js";
import { api } from "../../lib/net/api.js";
import { referenceText } from "../../parts/format.js";
import { asSupervisor, staffForm } from "../staff.js";

/** @import { ConsoleModel } from "../state/model.js" */

/** Lists the rounds that are not void, newest first. @param {ConsoleModel} model */
export async function recentRounds({ round, table }) {
  if (!round) return [];
  /** @type {Round[]} */
  const finished = (await api("GET", `shoes/${round.shoe}`)).rounds;
  const all = [table.last_round ?? [], finished, round].flat();
  const distinct = [...new Map(all.map((each) => [each.id, each])).values()];
  return distinct
    .filter(({ phase }) => phase !== "void")
    .sort((a, b) => Date.parse(b.opened_at) - Date.parse(a.opened_at));
}

/** @param {Round[]} rounds */
export function roundSelect(rounds) {
  const options = rounds.map((round) => {
    const state = round.phase === "settled" ? resultText(round) : t("dealer.void.in_play");
    const parts = [t("round_number", { number: round.number }), referenceText(round), state];
    return el("option", { value: round.id }, parts.join(" · "));
  });
  return el("select", {}, options);
}

/**
 * The form asks for a reason, and for a supervisor.
 * @param {ConsoleModel} model
 * @param {object} options
 * @param {import("../../lib/dom.js").Child} options.before comes above the reason
 * @param {import("../../lib/dom.js").Child} [options.after] comes above the button
 * @param {string} options.label
 * @param {string} [options.kind]
 * @param {(post: (path: string, body?: object) => Promise<Round>) => Promise<void>} options.submit
 *   `post` sends a request as the supervisor, with the reason
 */
export function supervisorForm(model, { before, after, label, kind, submit }) {
  const reason = el("input", { required: true, maxlength: 200, dir: "auto", autocomplete: "off" });
  const supervisor = asSupervisor(model.account);
  /** @param {string} path @param {object} [body] */
  const post = (path, body) => supervisor.post(path, { ...body, reason: reason.value });
  const why = el("label", { class: "field" }, t("dealer.void.reason"), reason);
  const fields = [before, why, ...supervisor.fields, after];
  const form = staffForm(fields, { label, kind, submit: () => submit(post) });
  // The form moves money and every scan ends with Enter, so only the button submits it.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
  });
  return form;
}
