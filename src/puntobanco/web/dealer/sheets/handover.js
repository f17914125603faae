// The next dealer takes over at this console, and the table is never without one.

import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api } from "../../lib/net/api.js";
import { credentialFields, requestAs, staffForm } from "../staff.js";

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export function mount(body, context) {
  const next = credentialFields(t("dealer.handover.name"), false);
  const path = `tables/${context.model.table.id}/dealer`;

  async function submit() {
    const credentials = next.take();
    // This comes first, so that a wrong password leaves the present dealer signed in.
    await requestAs(credentials, "PUT", path, { take_over: true });
    context.switchingDealer = true;
    try {
      await api("DELETE", "sessions/current");
      await api("POST", "sessions", credentials, { retry: true });
    } finally {
      location.reload();
    }
  }

  const fields = [el("p", { class: "muted" }, t("dealer.handover.how")), ...next.elements];
  fill(body, staffForm(fields, { label: t("dealer.do.take_over"), submit }));
}
