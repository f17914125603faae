import { keepScreenAwake } from "../lib/device/awake.js";
import { keepFullScreen } from "../lib/device/full-screen.js";
import { loadWords, t } from "../lib/i18n.js";
import { api, explain } from "../lib/net/api.js";
import { loadRoom } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { playOrLeave } from "../parts/player.js";
import { showMessage, untilAnswered } from "../parts/waiting.js";
import { ServerState } from "../state/server-state.js";
import { multiPage } from "./page.js";
import { recallChoice, showInAddress } from "./remember.js";
import { MultiModel } from "./state/model.js";

async function openTables() {
  const [room, account] = await Promise.all([untilAnswered(loadRoom), untilAnswered(playOrLeave)]);
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await untilAnswered(() => api("GET", "tables"));
  const shared = tables.filter(({ mode }) => mode !== "solo");
  if (!shared.length) return showMessage(t("multi.none"), t("multi.none.text"));
  const ids = recallChoice(shared);
  const views = await Promise.all(ids.map((id) => untilAnswered(() => api("GET", `tables/${id}`))));
  const multi = new MultiModel(new ServerState(new Socket(), account), room);
  multi.show(ids, views);
  showInAddress(ids);
  // The server may restart without a table, or with a solo one under its id.
  multi.server.socket.on("error", ({ code }) => code === "not_found" && location.reload());
  multi.server.socket.on("table", ({ table }) => table.mode === "solo" && location.reload());
  multiPage(multi, shared.length);
  keepScreenAwake();
  keepFullScreen();
}

await loadWords("table", "tables", "multi");
document.title = t("tables.multi");
await openTables().catch((error) => showMessage(t("unavailable"), explain(error)));
