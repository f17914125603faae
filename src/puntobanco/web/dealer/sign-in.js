import { api, explain, Refusal } from "../lib/api.js";
import { languagePicker, logo } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rangeText, tableName } from "../lib/names.js";
import { credentialFields, requestAs, signOut, staffForm } from "./staff.js";

/** @param {string} title @param {...import("../lib/dom.js").Child} parts */
export function showPanelPage(title, ...parts) {
  const card = el("div", { class: "panel stack" }, logo(), el("h1", {}, title), parts, languagePicker());
  fill(document.body, el("main", { class: "panel-page" }, card));
}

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

/**
 * Builds a link to each of the room's tables that has one of these modes.
 * @param {string} page the first part of their addresses
 * @param {string[]} modes
 */
export async function tableLinks(page, modes) {
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await api("GET", "tables");
  return tables
    .filter((table) => modes.includes(table.mode))
    .map((table) =>
      el(
        "a",
        { class: "table-link", href: `/${page}/${table.id}${location.search}` },
        el("strong", { dir: "auto" }, tableName(table)),
        el("span", {}, rangeText(table.limits.player)),
        el(
          "small",
          {},
          el("bdi", {}, table.id),
          " · ",
          el("bdi", {}, table.dealer ?? t(`status.${table.status}`)),
        ),
      ),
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
