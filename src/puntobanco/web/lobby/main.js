import { el } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { partnerId } from "../lib/launch.js";
import { api } from "../lib/net/api.js";
import { loadRoom } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { playOrLeave } from "../parts/player.js";
import { untilAnswered } from "../parts/waiting.js";
import { ServerState } from "../state/server-state.js";
import { frame, roomName } from "./frame.js";
import { groupsView } from "./groups.js";
import { heroView } from "./hero.js";
import { enter, showUnavailable } from "./sign-in.js";
import { tournamentsView } from "./tournaments.js";

async function openLobby() {
  const room = await untilAnswered(loadRoom);
  document.title = roomName(room);
  const account = await (partnerId ? untilAnswered(playOrLeave) : enter(room));
  /** @type {{tables: LobbyEntry[]}} */
  const { tables } = await untilAnswered(() => api("GET", "tables"));
  const main = el("main", { class: "lobby" });
  const server = new ServerState(new Socket(), account);
  const context = frame(room, server, main);
  const states = tables.map((entry) => server.follow(entry, { glance: true }));
  const groups = groupsView(states, server.socket.now);
  main.append(heroView(states, context), tournamentsView(server), groups);
}

await loadWords("lobby", "tables", "tournament");
await openLobby().catch(showUnavailable);
