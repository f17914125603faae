import { el, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api, explain, Refusal } from "../lib/net/api.js";
import { timeoutSignal } from "../lib/net/timeout.js";

/** @typedef {{name: string, password: string}} Credentials */

const TIMEOUT_MS = 15_000;

/**
 * @param {string} nameLabel
 * @param {boolean} own whether the browser may fill them in, and offer to keep them
 */
export function credentialFields(nameLabel, own) {
  const name = el("input", {
    required: true,
    "data-credential": true,
    autocomplete: own ? "username" : "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const password = el("input", {
    type: "password",
    required: true,
    "data-credential": true,
    autocomplete: own ? "current-password" : "off",
  });
  return {
    elements: [
      el("label", { class: "field" }, nameLabel, name),
      el("label", { class: "field" }, t("password"), password),
    ],
    /** Reading the password clears its field. @returns {Credentials} */
    take() {
      const taken = { name: name.value, password: password.value };
      password.value = "";
      return taken;
    },
  };
}

/**
 * The form has one button, and shows why it was refused.
 * @param {import("../lib/dom.js").Child[]} fields
 * @param {{label: string, kind?: string, submit: () => Promise<unknown>}} options
 */
export function staffForm(fields, { label, kind = "primary", submit }) {
  const fault = el("p", { class: "error", role: "alert" });
  const button = el("button", { class: `button ${kind}` }, label);
  const form = el("form", { class: "stack", onsubmit }, fields, fault, button);
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (button.disabled) return;
    button.disabled = true;
    write(fault, "");
    write(fault, await submit().then(() => "", explain));
    button.disabled = false;
    // A password that is typed again outside its field would be shown on the pad, as a card's code.
    const password = form.querySelector("[type=password]");
    if (fault.textContent && password instanceof HTMLElement) password.focus();
    fault.scrollIntoView({ block: "nearest" });
  }
  return form;
}

/**
 * Signs someone in, sends one request as them, and signs them out. The browser's cookie is left
 * alone throughout, so the dealer stays signed in and gains nothing.
 * @param {Credentials} credentials
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function requestAs(credentials, method, path, body) {
  const { token } = await withoutCookie("POST", "sessions", "", credentials);
  try {
    return await withoutCookie(method, path, token, body);
  } finally {
    // If this is lost, the token is forgotten all the same, and soon expires.
    await withoutCookie("DELETE", "sessions/current", token).catch(explain);
  }
}

/** @param {string} method @param {string} path @param {string} token @param {object} [body] */
async function withoutCookie(method, path, token, body) {
  const response = await fetch(`/api/v1/${path}`, {
    method,
    credentials: "omit",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: timeoutSignal(TIMEOUT_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  throw new Refusal(answer?.code ? answer : { code: "offline" });
}

/**
 * A dealer's console asks for a supervisor's name and password. A supervisor's own needs neither.
 * @param {Account} account
 */
export function asSupervisor(account) {
  const credentials = account.role === "dealer" && credentialFields(t("dealer.supervisor"), false);
  return {
    fields: credentials ? credentials.elements : [],
    /** @param {string} path @param {object} [body] */
    post: (path, body) =>
      credentials
        ? requestAs(credentials.take(), "POST", path, body)
        : api("POST", path, body, { retry: true }),
  };
}

export async function signOut() {
  // The camera's state is cleared, or it would go back on air for whoever signs in next.
  sessionStorage.clear();
  await api("DELETE", "sessions/current");
  location.reload();
}
