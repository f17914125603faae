// This sheet sets a reminder, loss limits, a time-out and self-exclusion.

import { el, fill } from "../lib/dom.js";
import { dateTime, t } from "../lib/i18n.js";
import { api } from "../lib/net/api.js";
import { aside, callout, fold, prepareSheet, section } from "../parts/blocks.js";
import { duration } from "../parts/format.js";
import { choice, confirmed, form } from "../parts/forms.js";
import { refetchOnChange } from "../parts/refetch.js";
import { limitsView } from "./care/limits.js";

/** @import { Context } from "../lib/context.js" */

const REMINDER_MINUTES = [15, 30, 60, 120];
const HOUR_MS = 3_600_000;
/** Months and years count at their longest, so that nobody is let back in before they expect. */
const HOURS = { day: 24, week: 7 * 24, month: 31 * 24, year: 366 * 24 };
/** @type {Record<string, [count: number, unit: keyof typeof HOURS][]>} */
const ABSENCES = {
  time_out: [
    [1, "day"],
    [1, "week"],
    [1, "month"],
  ],
  self_exclusion: [
    [6, "month"],
    [1, "year"],
    [5, "year"],
  ],
};

/** @param {HTMLElement} body @param {Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "care");
  const status = el("div", { role: "status", tabindex: -1 });
  const forms = el("div", { class: "content", hidden: true });
  const again = () => refetch.again();
  const change = (/** @type {object} */ changes) => api("PATCH", "me/care", changes).then(again);
  const reminder = reminderView((reminder_minutes) => change({ reminder_minutes }));
  const limits = limitsView((limits) => change({ limits }));
  const absences = Object.keys(ABSENCES).map((kind) => absenceView(kind, context, again));
  fill(forms, reminder.element, limits.element, el("div", {}, absences));
  fill(content, status, forms);
  /** @type {string | null | undefined} */
  let awayUntil;

  const refetch = refetchOnChange(context, {
    key: () => context.state.account.revision,
    keyCoversReconnects: true,
    fetch: () => api("GET", "me/care"),
    /** @param {Schemas["CareView"]} care */
    show(care) {
      forms.hidden = false;
      reminder.show(care.reminder_minutes);
      limits.show(care.limits);
      if (care.away_until === awayUntil) return;
      awayUntil = care.away_until;
      const words = awayUntil && t(`care.${care.absence}.until`, { time: dateTime(awayUntil) });
      fill(status, words && callout(words, "warning"));
      if (words) status.scrollIntoView({ block: "nearest" });
    },
    fail(words) {
      awayUntil = undefined;
      fill(status, callout(words, "bad"));
    },
  });
  return refetch.stop;
}

/** @param {(minutes: number | null) => Promise<void>} save */
function reminderView(save) {
  const { element, input } = choice(t("care.reminder.every"), []);
  /** @type {number | null | undefined} */
  let saved;

  async function submit() {
    await save(Number(input.value) || null);
    return t("care.saved");
  }

  /** @param {number | null} minutes */
  function show(minutes) {
    if (minutes === saved) return;
    saved = minutes;
    const offered = [...new Set([0, ...REMINDER_MINUTES, minutes ?? 0])].sort((a, b) => a - b);
    const text = (/** @type {number} */ each) => (each ? duration(each, "minute") : t("care.never"));
    fill(input, offered.map((value) => el("option", { value }, text(value))));
    input.value = String(minutes ?? 0);
  }

  const setting = form({ children: [element], label: t("care.reminder.save"), submit });
  return { element: section(t("care.reminder"), aside(t("care.reminder.text")), setting), show };
}

/** @param {string} absence @param {Context} context @param {() => void} begun */
function absenceView(absence, { socket }, begun) {
  const lengths = choice(
    t("care.length"),
    ABSENCES[absence].map(([count, unit]) => [count * HOURS[unit], duration(count, unit)]),
  );
  const hours = () => Number(lengths.input.value);
  return fold(
    t(`care.${absence}`),
    aside(t(`care.${absence}.text`)),
    confirmed({
      children: [lengths.element],
      label: t(`care.${absence}.start`),
      warning: () => t("care.away.warning", { time: dateTime(socket.now() + hours() * HOUR_MS) }),
      confirm: t("care.away.confirm"),
      cancel: t("care.away.cancel"),
      submit: () => api("POST", "me/absence", { absence, hours: hours() }).then(begun),
    }),
  );
}
