import { CARD_MS } from "../art/hands.js";
import { keepScreenAwake } from "../lib/device/awake.js";
import { keepFullScreen } from "../lib/device/full-screen.js";
import { prefersReducedMotion } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { api, explain } from "../lib/net/api.js";
import "../lib/device/install.js";
import { onPreferences, preference } from "../lib/device/preferences.js";
import { setPlaysForStacks } from "../lib/money.js";
import { loadRoom } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { playOrLeave } from "../parts/player.js";
import { showMessage, untilAnswered } from "../parts/waiting.js";
import { ServerState } from "../state/server-state.js";
import { tablePage } from "./page.js";
import { TableModel } from "./state/model.js";

const SOLO_CARD_GAP_MS = 420;
/** A live table sets its own pace, so this only spaces cards that arrive together. */
const LIVE_CARD_GAP_MS = 120;

async function openTable() {
  const [room, account] = await Promise.all([untilAnswered(loadRoom), untilAnswered(playOrLeave)]);
  const path = `tables/${location.pathname.split("/")[2] || "-"}`;
  /** @type {TableView} */
  const view = await untilAnswered(() => api("GET", path));
  const revealOptions = () => {
    const reduced = prefersReducedMotion();
    const between = view.mode === "solo" && !reduced ? SOLO_CARD_GAP_MS : LIVE_CARD_GAP_MS;
    return { pace: { between, turning: reduced ? 0 : CARD_MS }, squeeze: preference("squeeze") };
  };
  const model = new TableModel(new ServerState(new Socket(), account), room, view, revealOptions);
  const setUnit = () => setPlaysForStacks(Boolean(model.tournament));
  setUnit();
  model.subscribe(setUnit);
  onPreferences(() => model.update());
  // An operator may restart the room with another kind of table under the same id.
  model.state.subscribe(() => model.state.table.mode === view.mode || location.reload());
  tablePage(model);
}

await loadWords("table");
try {
  await openTable();
  keepScreenAwake();
  keepFullScreen();
} catch (error) {
  showMessage(t("table.unavailable"), explain(error));
}
