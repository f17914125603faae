// The way in. A visitor becomes a guest at once, unless the room is private or they are suspended.

import { explain, Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { signIn } from "../lib/session.js";
import { fold } from "../parts/blocks.js";
import { field, form } from "../parts/forms.js";
import { signInForm } from "../sheets/account/forms.js";
import { brand, footer } from "./frame.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Account, Room } from "../lib/wire.js" */

/**
 * @param {Room} room
 * @returns {Promise<Account>} never settles if the page is leaving for `?next=`
 */
export async function enter(room) {
  const address = new URL(location.href);
  const code = address.searchParams.get("code") ?? "";
  const account = await signIn(code).catch((error) => askAtDoor(room, error, code));
  // The code is a key to the room, so it is left out of the history and of bookmarks.
  address.searchParams.delete("code");
  history.replaceState(null, "", address);
  const next = ownAddress(address.searchParams.get("next"));
  if (!next) return account;
  location.replace(next);
  return new Promise(() => {});
}

/** @param {string | null} given @returns {string | null} none if it leads off this site */
function ownAddress(given) {
  if (!given || !URL.canParse(given, location.origin)) return null;
  const { href } = new URL(given, location.origin);
  return href.startsWith(`${location.origin}/`) ? href : null;
}

/**
 * @param {Room} room
 * @param {unknown} error
 * @param {string} invitation the code that the link held
 * @returns {Promise<Account>}
 */
async function askAtDoor(room, error, invitation) {
  const why = error instanceof Refusal ? error.code : "";
  const badCode = why === "invalid_request" && room.private;
  if (!["room_code_needed", "suspended"].includes(why) && !badCode) throw error;
  await loadWords("account");
  return new Promise((admit) => {
    const member = fold(t("account.have_account"), signInForm(async () => admit(await signIn())));
    if (why === "suspended") {
      return showDoor(room, t("refusal.suspended"), t("lobby.suspended"), member);
    }
    const code = field(t("lobby.code"), { autocomplete: "off", dir: "auto" });
    const codeForm = form({
      children: [code.element],
      label: t("lobby.enter"),
      submit: async () => admit(await signIn(code.input.value)),
      reword: ({ code }) =>
        ["room_code_needed", "invalid_request"].includes(code) && t("lobby.wrong_code"),
    });
    const words = invitation ? t("lobby.old_invitation") : t("lobby.private.text");
    showDoor(room, t("lobby.private"), words, codeForm, member);
    code.input.focus();
  });
}

/** @param {Room | null} room @param {string} title @param {string} words @param {...Child} more */
function showDoor(room, title, words, ...more) {
  const heading = [el("h1", {}, title), el("p", { class: "muted" }, words)];
  const card = el("div", { class: "folio panel" }, brand(room), heading, more);
  fill(document.body, el("main", { class: "door" }, card), footer());
}

/** @param {unknown} error why the page could not be opened */
export function showShutDoor(error) {
  const retry = el("button", { class: "button primary" }, t("lobby.retry"));
  retry.addEventListener("click", () => location.reload());
  showDoor(null, t("lobby.unavailable"), explain(error), retry);
}
