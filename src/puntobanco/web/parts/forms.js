import { el, fill, set } from "../lib/dom.js";
import { explain, Refusal } from "../lib/net/api.js";
import { callout } from "./blocks.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

/** @param {string} label @param {Attributes} attributes @param {string} [hint] */
export function field(label, attributes, hint) {
  const input = el("input", attributes);
  const small = hint ? el("small", {}, hint) : null;
  return { element: el("label", { class: "field" }, label, input, small), input };
}

/** @param {string} label @param {[value: string | number, text: string][]} options */
export function choice(label, options) {
  const items = options.map(([value, text]) => el("option", { value }, text));
  const input = el("select", {}, items);
  return { element: el("label", { class: "field" }, label, input), input };
}

/**
 * @param {object} options
 * @param {Child[]} [options.children]
 * @param {string} options.label of the button
 * @param {string} [options.kind] the button's class
 * @param {() => Promise<string | void>} options.submit may give words that say it is done
 * @param {(refusal: Refusal) => string | false} [options.reword] better words for a refusal
 * @param {Child} [options.beside] the button
 */
export function form({ children = [], label, kind = "primary", submit, reword, beside }) {
  const button = el("button", { class: `button ${kind}` }, label);
  const outcome = el("p", { class: "outcome", role: "status" });
  let busy = false;

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    // A disabled button would drop the keyboard's focus.
    set(button, { "aria-disabled": true });
    fill(outcome);
    try {
      fill(outcome, (await submit()) ?? null);
      outcome.classList.remove("error");
    } catch (error) {
      fill(outcome, (error instanceof Refusal && reword?.(error)) || explain(error));
      outcome.classList.add("error");
    } finally {
      busy = false;
      set(button, { "aria-disabled": null });
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  // The browser's own complaints would be in its language, which may not be the page's.
  const attributes = { class: "stack", novalidate: true, onsubmit };
  return el("form", attributes, children, el("div", { class: "row" }, button, beside), outcome);
}

/**
 * The button is for what cannot be undone. It shows a warning, and acts only on a second press.
 * @param {object} options
 * @param {Child[]} [options.children] fields, which are put away while the warning shows
 * @param {string} options.label
 * @param {() => string} options.warning
 * @param {string} options.confirm
 * @param {string} options.cancel
 * @param {() => Promise<void>} options.submit
 * @param {(refusal: Refusal) => string | false} [options.reword]
 */
export function confirmed({ children = [], label, warning, confirm, cancel, submit, reword }) {
  const opener = el("button", { class: "button", onclick: ask }, label);
  const atRest = el("div", { class: "stack" }, children, el("div", {}, opener));
  const element = el("div", {}, atRest);

  function putBack() {
    fill(element, atRest);
    opener.focus();
  }

  function ask() {
    const words = callout(warning(), "warning");
    set(words, { tabindex: -1 });
    const beside = el("button", { type: "button", class: "button", onclick: putBack }, cancel);
    const act = () => submit().then(putBack);
    const asking = { label: confirm, kind: "danger", submit: act, reword, beside };
    fill(element, form({ children: [words], ...asking }));
    // The focus goes to the warning, so that a second Enter confirms nothing unread.
    words.focus();
    element.scrollIntoView({ block: "nearest" });
  }

  return element;
}
