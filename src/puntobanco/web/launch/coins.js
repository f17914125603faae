// A launched player's coins come from the partner. This offers to ask for more, and tells a partner
// that frames the page when they are needed.

import { icon } from "../art/icons.js";
import { hideToast, showToast } from "../care/toasts.js";
import { isFullScreen, setFullScreen } from "../lib/device/full-screen.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { toAmount, toCents } from "../lib/money.js";
import { api, explain } from "../lib/net/api.js";
import { aside } from "../parts/blocks.js";
import { playSummary } from "../state/results.js";
import { isAway } from "../state/server-state.js";
import { sum } from "../state/stakes.js";
import { leftToBet } from "../table/state/loss-limit.js";
import { framed, partner, post, wordsFor } from "./partner.js";
import { token } from "./session.js";

/** @import { Context } from "../lib/context.js" */
/** @import { TableModel } from "../table/state/model.js" */

/** A player who taps again and again causes one message, and the next only after this pause. */
const QUIET_MS = 2000;
const DOUBLE_TAP_MS = 400;

export class CoinOffer {
  /** This is what a refused chip or buy-in cost, in cents, until it has been dealt with. */
  #refused = 0;
  #lastRefusal = { at: -Infinity, revision: 0 };
  #pressedAt = -Infinity;
  /** Whether the player has been found short of the minimum, and has had no more since. */
  #short = false;
  /** This was the account's revision when the toast was shown. */
  #shownAt = 0;
  #context;
  #tables;

  /** @param {Context} context @param {() => TableModel[]} tables at which the player sits */
  constructor(context, tables) {
    this.#context = context;
    this.#tables = tables;
    context.subscribe(() => queueMicrotask(() => this.#review()));
    this.#review();
  }

  /** @param {import("../lib/net/api.js").Refusal} refusal of a chip or a buy-in, in credits */
  takeRefusal({ code, problem }) {
    if (code !== "insufficient_funds") return;
    const [at, { revision }] = [performance.now(), this.#context.state.account];
    const isRepeat = at - this.#lastRefusal.at < QUIET_MS && revision === this.#lastRefusal.revision;
    this.#lastRefusal = { at, revision };
    if (!isRepeat) this.#refused = toCents(problem.needed);
    this.#review();
  }

  /** These take the place of the refill in the account's sheet. */
  accountLines() {
    return [aside(wordsFor("account")), el("div", {}, this.#button())];
  }

  menuItem() {
    const onclick = () => {
      this.#context.closeSheet();
      this.#ask();
    };
    return el("button", { onclick }, icon("coins"), t("launch.add_coins"));
  }

  #button() {
    const onclick = () => this.#ask();
    return el("button", { class: "button primary", onclick }, t("launch.add_coins"));
  }

  #ask() {
    const isRepeat = performance.now() - this.#pressedAt < DOUBLE_TAP_MS;
    this.#pressedAt = performance.now();
    if (!partner || isRepeat) return;
    this.#post(this.#minimum);
    const [href] = partner.origins;
    const link = { class: "button primary", href, target: "_blank", rel: "noopener" };
    const next = framed ? this.#button() : el("a", link, wordsFor("open"));
    const key = framed ? "asked" : "add_there";
    this.#show(wordsFor(key), wordsFor(`${key}.text`), next);
  }

  /** This is the lowest minimum of the page's tables, or else of the room, in cents. */
  get #minimum() {
    const minimums = this.#tables().map(({ state }) => toCents(state.table.limits.player.min));
    return minimums.length ? Math.min(...minimums) : toCents(this.#context.state.room.refill_below);
  }

  #review() {
    const { state, socket } = this.#context;
    const tables = this.#tables();
    if (!socket.me || state.revealing || tables.some(({ slip }) => slip.waiting)) return;
    const { worth, atStake } = playSummary(this.#context);
    // The account may hear of a result before the felt has any of its cards.
    const awaitsResult = tables.some(({ stakes, felt }) => sum(stakes) && !felt.resultShown);
    const forStacks = tables.length > 0 && tables.every(({ tournament }) => tournament);
    const away = isAway(state.account, socket.now());
    const short = worth < this.#minimum && !atStake && !awaitsResult && !forStacks && !away;
    if (!short && state.account.revision !== this.#shownAt) hideToast("coins");
    if (this.#refused) void this.#offer(this.#refused, true);
    else if (short && !this.#short) void this.#offer(this.#minimum, tables.length > 0);
    this.#refused = 0;
    this.#short = short;
  }

  /** @param {number} cost in cents @param {boolean} tellsPartner */
  async #offer(cost, tellsPartner) {
    /** @type {Schemas["CareView"] | void} */
    const care = await api("GET", "me/care").catch((error) => void explain(error));
    const { balance, owed } = this.#context.state.account;
    const isCovered = toCents(balance) - toCents(owed) >= cost;
    // More coins would not help a player whom a loss limit stops.
    if (!token || isCovered || (care && leftToBet(care) < cost)) return;
    if (tellsPartner) this.#post(cost);
    this.#show(t("launch.short"), wordsFor("short.text"), this.#button());
  }

  /** A debt is collected before the next bet, so it is needed too. @param {number} cost */
  #post(cost) {
    const { balance, owed } = this.#context.state.account;
    // Whatever the partner shows in answer would be hidden behind a full screen.
    if (isFullScreen()) void setFullScreen(false);
    post({ type: "needs_funds", balance, needed: toAmount(cost + toCents(owed)) });
  }

  /** @param {string} title @param {string} text @param {HTMLElement} control */
  #show(title, text, control) {
    const hadFocus = document.activeElement?.closest('[data-toast="coins"]');
    this.#shownAt = this.#context.state.account.revision;
    showToast("coins", { title, lines: [text, control] });
    if (hadFocus) control.focus();
  }
}
