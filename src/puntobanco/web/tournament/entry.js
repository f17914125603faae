import { t } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { money, toCents } from "../lib/money.js";
import { api } from "../lib/net/api.js";
import { form } from "../parts/forms.js";

/** @param {Tournament} tournament @param {() => void} [entered] */
export function enterForm({ id, buy_in }, entered) {
  const amount = money(buy_in, { short: true });
  const label = toCents(buy_in) ? t("tournament.enter_for", { amount }) : t("tournament.enter");
  async function submit() {
    await api("POST", `tournaments/${id}/entry`, undefined, { retry: true }).catch((error) => {
      launch?.coins?.takeRefusal(error);
      throw error;
    });
    entered?.();
  }
  return form({ label, submit });
}

/** @param {Tournament} tournament */
export function withdrawForm({ id }) {
  async function submit() {
    await api("DELETE", `tournaments/${id}/entry`, undefined, { retry: true });
  }
  return form({ label: t("tournament.withdraw"), kind: "", submit });
}
