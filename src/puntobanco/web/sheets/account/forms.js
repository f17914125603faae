import { t } from "../../lib/i18n.js";
import { api } from "../../lib/net/api.js";
import { field, form } from "../../parts/forms.js";
import { rememberPlayer } from "../../parts/player.js";

const nameField = (hint = "") =>
  field(t("name"), { autocomplete: "username", autocapitalize: "none", dir: "auto" }, hint);

const passwordField = (/** @type {string} */ label) =>
  field(label, { type: "password", autocomplete: "current-password" });

const newPasswordField = (/** @type {string} */ label) =>
  field(label, { type: "password", autocomplete: "new-password" }, t("account.password.rule"));

/**
 * The server words this rule only in English, so the client has its own words for it.
 * @param {import("../../lib/net/api.js").Refusal} refusal
 */
export function brokenRule({ code, problem }) {
  if (code !== "invalid_request" || problem.rule) return false;
  return t(problem.field === "name" ? "refusal.name.form" : "account.password.bad");
}

/** @param {() => Promise<void> | void} signedIn @param {string} [likelyName] */
export function signInForm(signedIn, likelyName = "") {
  const [name, password] = [nameField(), passwordField(t("password"))];
  name.input.value = likelyName;
  return form({
    children: [name.element, password.element],
    label: t("sign_in"),
    async submit() {
      await api("POST", "sessions", { name: name.input.value, password: password.input.value });
      await signedIn();
    },
    reword: ({ code }) => code === "invalid_request" && t("refusal.wrong_password"),
  });
}

/** A one-time code signs a guest in. @param {() => Promise<void> | void} signedIn */
export function passForm(signedIn, given = "") {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", dir: "ltr" };
  const code = field(t("account.pass.code"), typing, t("account.pass.text"));
  code.input.value = given;
  return form({
    children: [code.element],
    label: t("account.come_in"),
    async submit() {
      const { account } = await api("POST", "sessions/pass", { code: code.input.value });
      rememberPlayer(account);
      await signedIn();
    },
    reword: (refusal) => refusal.code === "invalid_request" && t("refusal.pass_unknown"),
  });
}

/** A guest takes a name with no password. @param {string} present their name, if they have one */
export function nameForm(present) {
  const name = field(t("name"), { autocomplete: "nickname", dir: "auto" }, t("account.name.rule"));
  name.input.value = present;
  return form({
    children: [name.element],
    label: t("account.name.save"),
    kind: "",
    async submit() {
      const account = await api("PATCH", "me", { name: name.input.value }, { retry: true });
      return t("account.name.saved", { name: account.name });
    },
    reword: brokenRule,
  });
}

/** @param {() => void} registered @param {string} likelyName */
export function registerForm(registered, likelyName) {
  const name = nameField(t("account.name.rule"));
  name.input.value = likelyName;
  const password = newPasswordField(t("password"));
  return form({
    children: [name.element, password.element],
    label: t("account.register"),
    async submit() {
      const body = { name: name.input.value, password: password.input.value };
      rememberPlayer(await api("POST", "me/registration", body));
      registered();
    },
    reword: brokenRule,
  });
}

export function passwordForm() {
  const old = passwordField(t("account.password.present"));
  const chosen = newPasswordField(t("account.password.new"));
  return form({
    children: [old.element, chosen.element],
    label: t("account.password.save"),
    async submit() {
      const body = { password: old.input.value, new_password: chosen.input.value };
      // A retry would find the new password already in place, and call the old one wrong.
      await api("PUT", "me/password", body, { retry: false });
      old.input.value = chosen.input.value = "";
      return t("account.password.changed");
    },
    reword: (refusal) =>
      refusal.code === "wrong_password" ? t("account.password.wrong") : brokenRule(refusal),
  });
}
