// Auto-confirm is saved in the account. The other settings belong to this device.

import { api, explain } from "../../lib/api.js";
import { languagePicker, switchRow } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { preference, setPreference } from "../../lib/preferences.js";

/** @param {HTMLElement} body @param {import("../../lib/context.js").Context} context */
export function mount(body, context) {
  const { table, account } = context.state;
  let saving = false;
  const autoConfirm = switchRow({
    label: t("table.auto_confirm"),
    hint: t("table.auto_confirm.hint"),
    checked: account.auto_confirm,
    async onChange(on) {
      saving = true;
      try {
        await api("PATCH", "me", { auto_confirm: on }, { retry: true });
      } catch (error) {
        autoConfirm.input.checked = !on;
        context.notify(explain(error));
      }
      saving = false;
    },
  });

  const names = /** @type {const} */ (["sound", "squeeze", "video"]);
  const switches = names
    .filter((name) => name !== "video" || table?.mode === "dealer")
    .map((name) => {
      const words = { label: t(`table.${name}`), hint: t(`table.${name}.hint`) };
      const row = switchRow({
        ...words,
        checked: preference(name),
        onChange: (on) => setPreference(name, on),
      });
      return { name, ...row };
    });

  const offered = table?.mode !== "solo" && table?.terms.auto_confirm;
  const rows = switches.map((row) => row.element);
  fill(body, el("div", { class: "stack" }, languagePicker(), offered && autoConfirm.element, rows));

  let saved = account.auto_confirm;
  return context.subscribe(() => {
    for (const { name, input } of switches) input.checked = preference(name);
    const now = context.state.account.auto_confirm;
    if (now !== saved && !saving) autoConfirm.input.checked = now;
    saved = now;
  });
}
