// The lobby: every table at a glance, kept live by the socket.

import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { loadRoom } from "../lib/session.js";
import { untilAnswered } from "../parts/waiting.js";
import { frame, roomName } from "./frame.js";
import { heroView } from "./hero.js";
import { enter, showUnavailable } from "./sign-in.js";
import { tileView } from "./tile.js";

/** @import { LobbyEntry } from "../lib/wire.js" */

async function openLobby() {
  const room = await untilAnswered(loadRoom);
  document.title = roomName(room);
  const account = await enter(room);
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await untilAnswered(() => api("GET", "tables"));
  const main = el("main", { class: "lobby" });
  const context = frame(room, account, main);
  const { socket } = context;
  const tiles = new Map(tables.map((table) => [table.id, tileView(table, socket.now)]));

  /** @param {"live" | "solo"} kind */
  function tableGroup(kind) {
    const here = tables.filter(({ mode }) => (mode === "solo") === (kind === "solo"));
    if (!here.length) return "";
    const words = [el("h2", {}, t(`lobby.${kind}`)), el("p", {}, t(`lobby.${kind}.text`))];
    const items = here.map(({ id }) => tiles.get(id)?.element);
    return el("section", { class: "table-group" }, el("header", {}, words), el("ul", {}, items));
  }
  main.append(heroView(tables, context), tableGroup("live"), tableGroup("solo"));

  socket.on("table", ({ table }) => tiles.get(table.id)?.showTable(table));
  socket.on("round", ({ round }) => tiles.get(round.table)?.showRound(round));
  socket.on("roads", ({ table, roads }) => tiles.get(table)?.showRoads(roads));
  socket.on("totals", ({ table, totals }) => tiles.get(table)?.showPlayers(totals.players));
  for (const { id } of tables) socket.follow(id, { glance: true });
}

await loadWords("lobby");
await openLobby().catch(showUnavailable);
