// This is what the other folders use of a launched page. They reach it through lib/launch.js.

import { language } from "../lib/i18n.js";
import { partnerId } from "../lib/launch.js";
import { CoinOffer } from "./coins.js";
import { exitButton } from "./exit.js";
import { post } from "./partner.js";
import { token } from "./session.js";

export { downloadButton, loadPicture } from "./files.js";
export { handOver } from "./kept.js";
export { onEnd, signIn, token } from "./session.js";

/** @import { Context } from "../lib/context.js" */
/** @import { TableModel } from "../table/state/model.js" */

/** This is set once the page has been attached. @type {CoinOffer | null} */
export let coins = null;

/**
 * The language that the partner asked for goes along too, from page to page.
 * @param {string} path
 */
export function addressOf(path) {
  const { pathname, searchParams: query, hash } = new URL(path, location.href);
  query.set("partner", partnerId);
  if (new URLSearchParams(location.search).has("lang")) query.set("lang", language);
  return `${pathname}?${query}${hash}`;
}

/**
 * Gives a page that has been drawn its Exit and its offer of coins, and reports it to the partner.
 * @param {Context} context
 * @param {Element} header gets the button
 * @param {() => TableModel[]} [tables] at which the player sits
 */
export function attach(context, header, tables = () => []) {
  header.append(exitButton(context, tables));
  post({ type: "ready" });
  postBalance(context);
  coins = new CoinOffer(context, tables);
}

/** @param {Context} context */
function postBalance(context) {
  let posted = "";
  function review() {
    const { balance } = context.state.account;
    if (token && balance !== posted) post({ type: "balance", balance });
    posted = balance;
  }
  review();
  // One message from the server may change the state in several steps, and only the last is shown.
  context.subscribe(() => queueMicrotask(review));
}
