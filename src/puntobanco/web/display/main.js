import { showPanelPage, tableLinks } from "../parts/panel-page.js";
import { keepScreenAwake } from "../lib/device/awake.js";
import { el } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { api, Refusal } from "../lib/net/api.js";
import { loadRoom, signInAsScreen } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { loadRanking } from "../ranking/ranking.js";
import { ServerState } from "../state/server-state.js";
import { codeForm, givenCode, loadJoin } from "./join.js";
import { displayPage } from "./page.js";

const MAX_PAUSE_MS = 10_000;

async function start() {
  const id = location.pathname.split("/")[2];
  const room = await loadRoom();
  if (!id)
    return showPanelPage(t("display.choose"), ...(await tableLinks("display", ["dealer", "auto"])));
  const account = await signInAsScreen(givenCode());
  const [view, join] = await Promise.all([api("GET", `tables/${id}`), loadJoin(id)]);
  if (view.mode === "solo") throw new Refusal({ code: "wrong_mode" });
  displayPage(new ServerState(new Socket(), account), room, view, join);
  keepScreenAwake();
}

/** @param {number} failures */
async function tryStarting(failures) {
  try {
    await start();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The lobby could ask for the code too, but then the QR code would not hold it.
    if (error.code === "room_code_needed")
      return showPanelPage(t("display.private"), el("p", {}, t("display.code_is_shown")), codeForm());
    const back = el("a", { class: "button primary", href: "/display" }, t("display.choose"));
    showPanelPage(t("table.unavailable"), el("p", { role: "alert" }, error.message), back);
    // Nobody stands by a TV to reload it.
    if (error.uncertain || error.code === "rate_limited")
      setTimeout(tryStarting, error.pause(failures + 1, MAX_PAUSE_MS), failures + 1);
  }
}

await Promise.all([loadWords("display", "table", "tournament"), loadRanking()]);
document.title = t("baccarat");
await tryStarting(0);
