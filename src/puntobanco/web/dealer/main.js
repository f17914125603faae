import { keepScreenAwake } from "../lib/device/awake.js";
import { el } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { api, explain, Refusal } from "../lib/net/api.js";
import { currentAccount, loadRoom } from "../lib/net/session.js";
import { consolePage } from "./page.js";
import { showPanelPage } from "../parts/panel-page.js";
import { showSignIn, showTables } from "./sign-in.js";

async function enter() {
  const [room, account] = await Promise.all([
    loadRoom(),
    currentAccount().catch(nobodyIfSuspended),
  ]);
  if (!account || account.role === "player") return showSignIn(account);
  const id = location.pathname.split("/")[2];
  if (!id) return showTables(account);
  const [view, scanner] = await Promise.all([api("GET", `tables/${id}`), api("GET", "scanner")]);
  if (view.mode !== "dealer") throw new Refusal({ code: "wrong_mode" });
  await consolePage(account, view, scanner.codes, room.now);
  keepScreenAwake();
}

/** Someone else must still be able to sign in on this device. @param {unknown} error */
function nobodyIfSuspended(error) {
  if (error instanceof Refusal && error.code === "suspended") return null;
  throw error;
}

await loadWords("dealer", "reader", "table", "tournament", "video");
document.title = t("dealer.title");
try {
  await enter();
} catch (error) {
  const back = el("a", { class: "button primary", href: "/dealer" }, t("dealer.choose"));
  showPanelPage(t("table.unavailable"), el("p", { role: "alert" }, explain(error)), back);
}
