// Two settings are saved in the account. The others belong to this device.

import { languagePicker, switchRow } from "../../lib/controls.js";
import { preference, setPreference } from "../../lib/device/preferences.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api, explain } from "../../lib/net/api.js";
import { dealerVoice } from "../voice.js";

/** @import { Context } from "../../lib/context.js" */

/** @param {HTMLElement} body @param {Context} context */
export function mount(body, context) {
  const { table, account } = context.state;
  const offersAutoConfirm = table?.mode !== "solo" && table?.terms.auto_confirm;
  const voiceHint = dealerVoice() ? undefined : t("settings.voice.missing");
  const rows = [
    offersAutoConfirm && accountSwitch("auto_confirm", context),
    deviceSwitch("sound"),
    table?.mode === "auto" && deviceSwitch("voice", voiceHint),
    deviceSwitch("squeeze"),
    table?.mode === "dealer" && deviceSwitch("video"),
    table?.mode !== "solo" && account.role === "player" && accountSwitch("show_wins", context),
    deviceSwitch("colourBlind"),
    deviceSwitch("beadTotals"),
  ].filter((row) => row !== false && row !== undefined);
  const elements = rows.map((row) => row.element);
  fill(body, el("div", { class: "stack" }, languagePicker(), elements));
  return context.subscribe(() => rows.forEach((row) => row.show()));
}

/** @param {"sound" | "voice" | "squeeze" | "video" | "colourBlind" | "beadTotals"} name */
function deviceSwitch(name, hint = t(`settings.${name}.hint`)) {
  const { element, input } = switchRow({
    label: t(`settings.${name}`),
    hint,
    checked: preference(name),
    onChange: (on) => setPreference(name, on),
  });
  return { element, show: () => void (input.checked = preference(name)) };
}

/** @param {"auto_confirm" | "show_wins"} name @param {Context} context */
function accountSwitch(name, context) {
  let [saved, saving] = [context.state.account[name], false];
  const { element, input } = switchRow({
    label: t(`settings.${name}`),
    hint: t(`settings.${name}.hint`),
    checked: saved,
    async onChange(on) {
      saving = true;
      try {
        await api("PATCH", "me", { [name]: on }, { retry: true });
      } catch (error) {
        input.checked = !on;
        context.notify(explain(error));
      }
      saving = false;
    },
  });

  function show() {
    const now = context.state.account[name];
    if (now !== saved && !saving) input.checked = now;
    saved = now;
  }
  return { element, show };
}
