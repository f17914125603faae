// A new visitor becomes a guest at once. A panel stops those who must give a name or a code, and
// those whose account is suspended, signed out, or not the one that their page was showing.

import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { explain, Refusal } from "../lib/net/api.js";
import {
  currentAccount,
  DOOR_REFUSALS,
  onOtherAccount,
  signedInAccount,
  signIn,
} from "../lib/net/session.js";
import { aside, fold } from "../parts/blocks.js";
import { field, form } from "../parts/forms.js";
import { lastNamedAccount, lostNamedAccount, playAs } from "../parts/player.js";
import { untilAnswered } from "../parts/waiting.js";
import { brokenRule, passForm, signInForm } from "../sheets/account/forms.js";
import { brand, footer } from "./frame.js";

/** @import { Child } from "../lib/dom.js" */
/**
 * @typedef {object} Attempt
 * @property {Room} room
 * @property {string} invitation the code that the link held
 * @property {string} pass the personal code that the link held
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
  const [invitation, pass] = [query.get("code") ?? "", query.get("pass") ?? ""];
  const attempt = { room, invitation, pass, was: query.get("was") };
  /** @type {Account} */
  const account = await new Promise((succeed, fail) =>
    signInOrAsk({ ...attempt, succeed }).catch(fail),
  );
  playAs(account);
  // Anyone who has a code can use it, so it is left out of the history and of bookmarks.
  for (const name of ["code", "pass", "was"]) query.delete(name);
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
    if (attempt.pass) return await showPass(attempt, account);
    const replaced = attempt.was !== null && attempt.was !== account?.id;
    if (account && !replaced && !lostNamedAccount(account)) return attempt.succeed(account);
    await loadWords("account");
    if (account && !lostNamedAccount(account)) showOtherAccount(attempt, account);
    else showSignedOut(attempt);
  } catch (error) {
    await loadWords("account");
    if (error instanceof Refusal && error.code === "suspended") return showSuspended(attempt);
    showDoor(attempt, error);
  }
}

/** A player who lost an account is told so before becoming a guest. @param {Attempt} attempt */
function identify({ was, invitation, pass }) {
  return pass || was || lostNamedAccount(null) ? currentAccount() : signIn(invitation);
}

/** @param {Attempt} attempt @param {Refusal} refusal */
function lacksCode({ room }, { code, problem }) {
  const unreadable = code === "invalid_request" && problem.field !== "name";
  return code === "room_code_needed" || (unreadable && room.private);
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
function ownPassForm({ succeed, pass }) {
  return passForm(async () => succeed(await signedInAccount()), pass);
}

/** @param {Attempt} attempt */
function otherWays(attempt) {
  return [fold(t("account.pass"), ownPassForm(attempt)), memberFold(attempt)];
}

/**
 * A code works once, so it waits for a tap. A scanner's preview of the page would use it up.
 * @param {Attempt} attempt
 * @param {Account | null} account
 */
async function showPass(attempt, account) {
  await loadWords("account");
  const warning = account && aside(t("lobby.door.replaces", { name: account.name }));
  showPanel(attempt.room, t("lobby.door"), t("lobby.door.pass"), warning, ownPassForm(attempt));
}

/** Asks for what the room wants of a new guest. @param {Attempt} attempt @param {unknown} error */
function showDoor(attempt, error) {
  const { room, invitation } = attempt;
  if (!(error instanceof Refusal)) throw error;
  const needsCode = lacksCode(attempt, error);
  if (!needsCode && !DOOR_REFUSALS.includes(error.code)) throw error;
  if (error.code === "door_closed") {
    const ways = [ownPassForm(attempt), memberFold(attempt)];
    return showPanel(room, t("lobby.door.closed"), t("lobby.door.closed.text"), ...ways);
  }
  const code = needsCode ? field(t("lobby.code"), { autocomplete: "off", dir: "auto" }) : null;
  const typing = { autocomplete: "nickname", dir: "auto" };
  const needsName = room.name_required || error.code === "name_needed";
  const name = needsName ? field(t("name"), typing, t("account.name.rule")) : null;
  const doorForm = form({
    children: [code?.element, name?.element],
    label: t("account.come_in"),
    submit: () => signIn(code?.input.value ?? invitation, name?.input.value).then(attempt.succeed),
    reword: (refusal) => (lacksCode(attempt, refusal) ? t("lobby.wrong_code") : brokenRule(refusal)),
  });
  const why = !code ? "door.name" : invitation ? "old_invitation" : "private.text";
  const title = t(code ? "lobby.private" : "lobby.door");
  showPanel(room, title, t(`lobby.${why}`), doorForm, ...otherWays(attempt));
  (code ?? name)?.input.focus();
}

/** @param {Attempt} attempt */
function showSignedOut(attempt) {
  const member = lastNamedAccount();
  async function submit() {
    try {
      attempt.succeed(await signIn(attempt.invitation));
    } catch (error) {
      showDoor(attempt, error);
    }
  }
  const guest = form({ label: t("lobby.as_guest"), kind: member ? "" : "primary", submit });
  const ways = member ? [memberForm(attempt, member.name), guest] : [guest, ...otherWays(attempt)];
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
  const retry = el("button", { class: "button primary" }, t("retry"));
  retry.addEventListener("click", () => location.reload());
  showPanel(null, t("unavailable"), explain(error), retry);
}
