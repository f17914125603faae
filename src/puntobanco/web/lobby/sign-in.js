// A new visitor becomes a guest at once. A panel stops those who need a room's code, and those
// whose account is suspended, signed out, or not the one that their page was showing.

import { explain, Refusal } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { currentAccount, onOtherAccount, signedInAccount, signIn } from "../lib/session.js";
import { aside, fold } from "../parts/blocks.js";
import { field, form } from "../parts/forms.js";
import { lastNamedAccount, lostNamedAccount, playAs } from "../parts/player.js";
import { untilAnswered } from "../parts/waiting.js";
import { signInForm } from "../sheets/account/forms.js";
import { brand, footer } from "./frame.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * @typedef {object} Attempt
 * @property {Room} room
 * @property {string} invitation the code that the link held
 * @property {string | null} was the id of the account that the previous page was showing
 * @property {(account: Account) => void} succeed
 */

/**
 * @param {Room} room
 * @returns {Promise<Account>} never settles if the page is leaving for `?next=`
 */
export async function enter(room) {
  const address = new URL(location.href);
  const query = address.searchParams;
  // The panel goes out of date when the player signs in or out in another tab.
  onOtherAccount(() => document.querySelector(".sign-in") && location.reload());
  const attempt = { room, invitation: query.get("code") ?? "", was: query.get("was") };
  /** @type {Account} */
  const account = await new Promise((succeed, fail) =>
    signInOrAsk({ ...attempt, succeed }).catch(fail),
  );
  playAs(account);
  // The code is a key to the room, so it is left out of the history and of bookmarks.
  query.delete("code");
  query.delete("was");
  history.replaceState(null, "", address);
  const next = ownAddress(query.get("next"));
  if (!next) return account;
  location.replace(next);
  return new Promise(() => {});
}

/** @param {string | null} given @returns {string | null} none if it leads off this site */
function ownAddress(given) {
  if (!given) return null;
  // A link resolves an address as the browser would, and keeps one that it cannot read as it is.
  const { href } = el("a", { href: given });
  return href.startsWith(`${location.origin}/`) ? href : null;
}

/** @param {Attempt} attempt */
async function signInOrAsk(attempt) {
  try {
    const account = await untilAnswered(() => identify(attempt));
    const replaced = attempt.was !== null && attempt.was !== account?.id;
    if (account && !replaced && !lostNamedAccount(account)) return attempt.succeed(account);
    await loadWords("account");
    if (account && !lostNamedAccount(account)) showOtherAccount(attempt, account);
    else showSignedOut(attempt);
  } catch (error) {
    await loadWords("account");
    if (error instanceof Refusal && error.code === "suspended") return showSuspended(attempt);
    if (!lacksCode(attempt, error)) throw error;
    showPrivate(attempt);
  }
}

/** A player who lost an account is told so before becoming a guest. @param {Attempt} attempt */
function identify({ was, invitation }) {
  return was || lostNamedAccount(null) ? currentAccount() : signIn(invitation);
}

/** @param {Attempt} attempt @param {unknown} error */
function lacksCode({ room }, error) {
  const why = error instanceof Refusal ? error.code : "";
  return why === "room_code_needed" || (why === "invalid_request" && room.private);
}

/** @param {Attempt} attempt @param {string} [likelyName] */
function memberForm({ succeed }, likelyName) {
  return signInForm(async () => succeed(await signedInAccount()), likelyName);
}

/** @param {Attempt} attempt */
function memberFold(attempt) {
  return fold(t("account.have_account"), memberForm(attempt));
}

/** @param {Attempt} attempt */
function showSuspended(attempt) {
  showPanel(attempt.room, t("refusal.suspended"), t("lobby.suspended"), memberFold(attempt));
}

/** @param {Attempt} attempt */
function showPrivate(attempt) {
  const code = field(t("lobby.code"), { autocomplete: "off", dir: "auto" });
  const codeForm = form({
    children: [code.element],
    label: t("lobby.enter"),
    submit: async () => attempt.succeed(await signIn(code.input.value)),
    reword: (refusal) => lacksCode(attempt, refusal) && t("lobby.wrong_code"),
  });
  const words = attempt.invitation ? t("lobby.old_invitation") : t("lobby.private.text");
  showPanel(attempt.room, t("lobby.private"), words, codeForm, memberFold(attempt));
  code.input.focus();
}

/** @param {Attempt} attempt */
function showSignedOut(attempt) {
  const member = lastNamedAccount();
  async function submit() {
    try {
      attempt.succeed(await signIn(attempt.invitation));
    } catch (error) {
      if (!lacksCode(attempt, error)) throw error;
      showPrivate(attempt);
    }
  }
  const guest = form({ label: t("lobby.as_guest"), kind: member ? "" : "primary", submit });
  const ways = member ? [memberForm(attempt, member.name), guest] : [guest, memberFold(attempt)];
  const why = !member ? "guest" : member.name ? "member" : "by_choice";
  const words = t(`lobby.signed_out.${why}`, member ?? {});
  showPanel(attempt.room, t("lobby.signed_out"), words, ...ways);
}

/** @param {Attempt} attempt @param {Account} account */
function showOtherAccount(attempt, account) {
  const { name } = account;
  const submit = async () => attempt.succeed(account);
  const goOn = form({ label: t("lobby.go_on_as", { name }), submit });
  const other = fold(
    t("lobby.other_account.sign_in"),
    !account.registered && aside(t("account.sign_in.warning")),
    memberForm(attempt),
  );
  const words = t("lobby.other_account.text", { name });
  showPanel(attempt.room, t("lobby.other_account"), words, goOn, other);
}

/** @param {Room | null} room @param {string} title @param {string} words @param {...Child} more */
function showPanel(room, title, words, ...more) {
  const heading = [el("h1", {}, title), el("p", { class: "muted" }, words)];
  const card = el("div", { class: "content panel" }, brand(room), heading, more);
  fill(document.body, el("main", { class: "sign-in" }, card), footer());
}

/** @param {unknown} error why the page could not be opened */
export function showUnavailable(error) {
  const retry = el("button", { class: "button primary" }, t("lobby.retry"));
  retry.addEventListener("click", () => location.reload());
  showPanel(null, t("lobby.unavailable"), explain(error), retry);
}
