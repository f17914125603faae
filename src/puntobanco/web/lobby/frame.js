// The lobby and its pages share this header, this footer, and a context for sheets.

import { icon } from "../art/icons.js";
import * as status from "../care/status.js";
import { showToast } from "../care/toasts.js";
import { languagePicker, logo } from "../lib/controls.js";
import { el, fill, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf, goTo, launch, partnerId } from "../lib/launch.js";
import { money } from "../lib/money.js";

/** @import { Context } from "../lib/context.js" */
/** @import { ServerState } from "../state/server-state.js" */

const PAGES = /** @type {const} */ (["standings", "history", "fairness", "account"]);

/** @param {Room | null} room */
export function roomName(room) {
  return room?.name ?? t("baccarat");
}

/** @param {Room | null} room */
export function brand(room) {
  const href = addressOf("/");
  return el("a", { class: "brand", href }, logo(room), el("bdi", {}, roomName(room)));
}

export function footer() {
  const staff = el(
    "nav",
    { "aria-label": t("lobby.staff") },
    el("a", { href: "/dealer" }, t("lobby.dealer_console")),
    el("a", { href: "/office" }, t("lobby.office")),
  );
  const credits = el("p", {}, t("lobby.play_credits"));
  return el("footer", { class: "frame-footer" }, languagePicker(), credits, !partnerId && staff);
}

/**
 * @param {Room} room
 * @param {ServerState} server
 * @param {HTMLElement} main
 * @returns {Context}
 */
export function frame(room, server, main) {
  const context = contextWithoutTable(room, server);
  const name = el("bdi", { class: "eyebrow" });
  const label = el("span", { class: "visually-hidden" }, t("balance"));
  const balance = el("b", { class: "balance" });
  const statusSlot = el("div", { class: "status-slot" });
  const offline = el("p", { class: "frame-offline", role: "status" });
  const offered = PAGES.filter((page) => page !== "standings" || room.standings);
  const links = offered.map((page) => {
    const current = location.pathname.startsWith(`/${page}`) && "page";
    const link = { href: addressOf(`/${page}`), "aria-current": current || null };
    return el("a", link, icon(page), t(`sheet.${page}`));
  });
  const header = el(
    "header",
    { class: "frame-header" },
    brand(room),
    el("nav", { "aria-label": t("sheet.menu"), "data-many": room.standings }, links),
    statusSlot,
    el("a", { class: "wallet", href: addressOf("/account") }, name, label, balance),
    languagePicker(),
  );
  fill(document.body, header, offline, main, footer());

  function showAccount() {
    const { account } = context.state;
    write(name, account.name);
    write(balance, money(account.balance));
  }
  showAccount();
  context.subscribe(showAccount);
  context.socket.onLive((live) => write(offline, live ? "" : t("reconnecting")));
  void status.mount(statusSlot, context);
  launch?.attach(context, header);
  return context;
}

/** @param {Room} room @param {ServerState} server @returns {Context} */
function contextWithoutTable(room, server) {
  return {
    get state() {
      const { account } = server;
      return { room, account, table: null, round: null, roads: null, revealing: false };
    },
    socket: server.socket,
    server,
    subscribe: server.subscribe,
    notify: (text) => showToast("notice", { title: text }),
    openSheet: (name) => goTo(name === "care" ? "/account#care" : `/${name}`),
    closeSheet() {},
  };
}
