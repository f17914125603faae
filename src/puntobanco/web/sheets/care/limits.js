import { el, fill } from "../../lib/dom.js";
import { dateTime, t } from "../../lib/i18n.js";
import { money } from "../../lib/money.js";
import { aside, section } from "../../parts/blocks.js";
import { field, form } from "../../parts/forms.js";
import { readAmount, writeAmount } from "./amounts.js";

/** @typedef {Schemas["LossLimitView"]} Limit */

const PERIODS = ["day", "week", "month"];

/** @param {(limits: Record<string, string | null>) => Promise<void>} save */
export function limitsView(save) {
  const rows = PERIODS.map((period) => {
    const { element, input } = field(t(`care.limit.${period}`), {
      inputmode: "decimal",
      autocomplete: "off",
      placeholder: t("care.limit.none"),
    });
    const state = element.appendChild(el("small", { "data-period": period }));
    return { period, element, input, state };
  });
  /** @param {HTMLInputElement} input */
  const edited = (input) => input.value !== input.defaultValue;

  async function submit() {
    // A limit that was not touched is not sent, as it may have been changed in another tab.
    const changed = rows.filter(({ input }) => edited(input));
    await save(Object.fromEntries(changed.map((row) => [row.period, readAmount(row.input.value)])));
    for (const { input } of changed) input.defaultValue = input.value;
    return t("care.saved");
  }

  /** @param {Record<string, Limit>} limits */
  function show(limits) {
    for (const { period, input, state } of rows) {
      const limit = limits[period];
      const wanted = writeAmount(limit.changes_at ? limit.later : limit.amount);
      if (!edited(input)) input.value = wanted;
      input.defaultValue = wanted;
      fill(state, stateText(limit));
    }
  }

  const children = rows.map((row) => row.element);
  const limits = form({ children, label: t("care.limits.save"), submit });
  return { element: section(t("care.limits"), aside(t("care.limits.text")), limits), show };
}

/** @param {Limit} limit `later` is the looser limit, or none, that applies from `changes_at` */
function stateText({ amount, used, later, changes_at }) {
  if (amount === null) return "";
  const now = t("care.limit.used", { used: money(used), limit: money(amount) });
  if (!changes_at) return now;
  const time = dateTime(changes_at);
  const next = later
    ? t("care.limit.rises", { limit: money(later), time })
    : t("care.limit.ends", { time });
  return `${now} ${next}`;
}
