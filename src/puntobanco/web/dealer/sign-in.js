import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api, explain, Refusal } from "../lib/net/api.js";
import { showPanelPage, tableLinks } from "../parts/panel-page.js";
import { credentialFields, requestAs, signOut, staffForm } from "./staff.js";

/** @param {Account | null} account a player's, which signing in replaces */
export function showSignIn(account) {
  const fields = credentialFields(t("name"), true);
  async function submit() {
    const credentials = fields.take();
    // Only staff may read the scanner, so this keeps a player's name from replacing the session.
    if (account) await requestAs(credentials, "GET", "scanner");
    const session = await api("POST", "sessions", credentials);
    if (session.account.role === "player") throw new Refusal({ code: "forbidden" });
    location.reload();
  }
  showPanelPage(
    t("dealer.title"),
    account &&
      !account.registered &&
      el("p", { class: "error" }, t("dealer.guest_warning", { name: account.name })),
    staffForm(fields.elements, { label: t("sign_in"), submit }),
    el("p", { class: "muted" }, t("dealer.no_account")),
  );
}

/** @param {Account} account */
export async function showTables(account) {
  const links = await tableLinks("dealer", ["dealer"]);
  showPanelPage(
    t("dealer.choose"),
    ...(links.length ? links : [el("p", {}, t("dealer.no_tables"))]),
    el(
      "button",
      { class: "button", onclick: () => signOut().catch(explain) },
      t("dealer.sign_out", { name: account.name }),
    ),
  );
}
