// The host shows one sheet at a time. A sheet is not modal, so play goes on beside it.

import { iconButton } from "./controls.js";
import { el, fill } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {(() => void) | void} CleanUp */
/**
 * @template Context
 * @typedef {{mount: (body: HTMLElement, context: Context) => CleanUp | Promise<CleanUp>}} Mountable
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 25;

/** @template Context */
export class SheetHost {
  /** This is "" while no sheet is open. */
  name = "";
  /** @type {CleanUp} */
  #cleanUp = undefined;
  /** @type {Element | null} */
  #opener = null;
  #title = el("h2", { id: "sheet-title", tabindex: -1 });
  #body = el("div");
  /** This is the latest tap, and whether a sheet has opened or closed since. */
  #tap = { at: -Infinity, x: 0, y: 0, changedSheet: false };
  #context;
  #load;
  #onChange;

  /**
   * @param {Context} context handed to every sheet
   * @param {object} [options]
   * @param {(name: string) => Promise<Mountable<Context>>} [options.load]
   * @param {(name: string) => void} [options.onChange] gets "" when the sheet closes
   */
  constructor(context, { load = loadSheet, onChange = () => {} } = {}) {
    this.#context = context;
    this.#load = load;
    this.#onChange = onChange;
    const close = iconButton("close", t("close"), { onclick: () => this.close() });
    this.element = el(
      "section",
      { class: "sheet", role: "dialog", "aria-labelledby": "sheet-title", hidden: true },
      el("header", {}, this.#title, close),
      this.#body,
    );
    addEventListener("keydown", (event) => event.key === "Escape" && this.close());
    addEventListener("click", (event) => this.#dropSecondTap(event), { capture: true });
  }

  /** @param {string} name its title is the words `sheet.<name>` */
  async open(name) {
    if (!this.name) this.#opener = document.activeElement;
    const body = this.#replaceBody();
    this.name = name;
    this.element.dataset.sheet = name;
    this.element.hidden = false;
    this.#title.textContent = t(`sheet.${name}`);
    this.#title.focus();
    this.#onChange(name);

    const sheet = await this.#load(name).catch(() => null);
    if (body !== this.#body) return;
    if (!sheet) return fill(body, el("p", { role: "alert" }, t("refusal.offline")));
    const cleanUp = await sheet.mount(body, this.#context);
    if (body === this.#body) this.#cleanUp = cleanUp;
    else cleanUp?.();
  }

  close() {
    if (!this.name) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.#replaceBody();
    this.name = "";
    this.element.hidden = true;
    this.#onChange("");
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /**
   * The second tap of a double tap would land on what has just appeared, which may be a spot.
   * @param {MouseEvent} event
   */
  #dropSecondTap(event) {
    const { timeStamp: at, clientX: x, clientY: y, detail: byPointer } = event;
    const first = this.#tap;
    const near = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    if (byPointer && first.changedSheet && near && at - first.at < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.#tap = { at, x, y, changedSheet: false };
    }
  }

  /** Each sheet gets a body of its own, so a slow one cannot write into its successor's. */
  #replaceBody() {
    this.#tap.changedSheet = true;
    this.#cleanUp?.();
    this.#cleanUp = undefined;
    const body = el("div", { class: "sheet-body", tabindex: 0 });
    this.#body.replaceWith(body);
    this.#body = body;
    return body;
  }
}

/** @param {string} name */
export function loadSheet(name) {
  return import(`../sheets/${name}.js`);
}
