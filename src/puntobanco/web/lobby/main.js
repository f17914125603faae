import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { loadRoom } from "../lib/session.js";
import { Socket } from "../lib/socket.js";
import { untilAnswered } from "../parts/waiting.js";
import { ServerState } from "../state/server-state.js";
import { frame, roomName } from "./frame.js";
import { heroView } from "./hero.js";
import { enter, showUnavailable } from "./sign-in.js";
import { tileView } from "./tile.js";

async function openLobby() {
  const room = await untilAnswered(loadRoom);
  document.title = roomName(room);
  const account = await enter(room);
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await untilAnswered(() => api("GET", "tables"));
  const main = el("main", { class: "lobby" });
  const server = new ServerState(new Socket(), account);
  const context = frame(room, server, main);
  const states = tables.map((entry) => server.follow(entry, { glance: true }));

  /** @param {"live" | "solo"} kind */
  function tableGroup(kind) {
    const here = states.filter(({ table }) => (table.mode === "solo") === (kind === "solo"));
    if (!here.length) return "";
    const words = [el("h2", {}, t(`lobby.${kind}`)), el("p", {}, t(`lobby.${kind}.text`))];
    const items = here.map((state) => tileView(state, server.socket.now));
    return el("section", { class: "table-group" }, el("header", {}, words), el("ul", {}, items));
  }
  main.append(heroView(states, context), tableGroup("live"), tableGroup("solo"));
}

await loadWords("lobby");
await openLobby().catch(showUnavailable);
