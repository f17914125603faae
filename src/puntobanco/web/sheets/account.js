import { chipLocations, chipsBlockingRefill, mayRefill } from "../care/refill.js";
import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";
import { stopAll } from "../lib/listeners.js";
import { money, toCents } from "../lib/money.js";
import { api } from "../lib/net/api.js";
import { aside, callout, definitionList, fold, prepareSheet, section } from "../parts/blocks.js";
import { confirmed, form } from "../parts/forms.js";
import { reloadSignedIn, signOut } from "../parts/player.js";
import { redrawOnChange } from "../parts/refetch.js";
import { nameForm, passForm, passwordForm, registerForm, signInForm } from "./account/forms.js";

/** @import { Context } from "../lib/context.js" */

/** @param {HTMLElement} body @param {Context} context */
export async function mount(body, context) {
  const [content] = await Promise.all([prepareSheet(body, "account"), loadWords("care")]);
  const funds = el("div", { class: "stack" });
  const status = el("p", { class: "outcome", role: "status", tabindex: -1 });
  const signInForms = el("div", { class: "stack" });
  fill(content, funds, el("div", { class: "stack" }, status, signInForms));

  /** The form with the focus is about to go, so the status takes it. @param {string} words */
  function announce(words) {
    fill(status, words);
    status.focus();
  }
  const account = () => context.state.account;
  const refillState = () => [mayRefill(context), chipsBlockingRefill(context)];
  return stopAll(
    redrawOnChange(
      context,
      () => [account().name, account().balance, account().owed, refillState()],
      () => fill(funds, summary(context), launch?.coins?.accountLines() ?? refill(context, announce)),
    ),
    redrawOnChange(
      context,
      () => account().registered,
      () => fill(signInForms, formsFor(account(), announce)),
    ),
  );
}

/** @param {Context} context */
function summary({ state: { account } }) {
  const owed = toCents(account.owed);
  return [
    definitionList(
      [
        [t("account.playing_as"), el("bdi", {}, account.name)],
        [t("balance"), money(account.balance)],
      ],
      "tiles",
    ),
    aside(t("account.known_as")),
    owed > 0 && callout(t("account.owed", { amount: money(owed) }), "warning"),
  ];
}

/** @param {Context} context @param {(words: string) => void} announce */
function refill(context, announce) {
  const { refill, refill_below } = context.state.room;
  if (refill === null) return null;
  const [amount, lowest] = [refill, refill_below].map((each) => money(each, { short: true }));
  const rule = aside(t("account.refill.rule", { amount, lowest }));
  if (!mayRefill(context)) return [rule, ...chipLocations(chipsBlockingRefill(context))];
  async function submit() {
    await api("POST", "me/refill");
    announce(t("account.refill.done", { amount }));
  }
  return form({ label: t("refill", { amount }), submit });
}

/** @param {Account} account @param {(words: string) => void} announce */
function formsFor({ named, name, name_fixed, registered, partner }, announce) {
  if (registered) return forMember();
  const chosen = named ? name : "";
  const naming = name_fixed
    ? aside(t("account.name.fixed"))
    : fold(t("account.name.change"), nameForm(chosen));
  // A partner's player signs in and out at the partner's site.
  return partner ? [naming] : [naming, ...forGuest(chosen, announce)];
}

/** @param {string} chosen the guest's name, if they have one @param {(words: string) => void} announce */
function forGuest(chosen, announce) {
  return [
    section(
      t("account.keep"),
      aside(t("account.keep.text")),
      registerForm(() => announce(t("account.registered")), chosen),
    ),
    fold(
      t("account.have_account"),
      aside(t("account.sign_in.warning")),
      signInForm(reloadSignedIn),
    ),
    fold(t("account.pass"), aside(t("account.sign_in.warning")), passForm(reloadSignedIn)),
    confirmed({
      label: t("account.sign_out"),
      warning: () => t("account.sign_out.warning"),
      confirm: t("account.sign_out.confirm"),
      cancel: t("account.sign_out.cancel"),
      submit: signOut,
    }),
  ];
}

function forMember() {
  return [
    aside(t("account.other_devices")),
    fold(t("account.password.change"), passwordForm()),
    form({ label: t("account.sign_out"), kind: "", submit: signOut }),
  ];
}
