// The standings, history, fairness and account pages show the sheets that the body's `data-sheets` names.

import { icon } from "../art/icons.js";
import { el, loadStyles } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { loadRoom } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { loadSheet } from "../lib/sheet.js";
import { playOrLeave } from "../parts/player.js";
import { untilAnswered } from "../parts/waiting.js";
import { ServerState } from "../state/server-state.js";
import { frame, roomName } from "./frame.js";
import { showUnavailable } from "./sign-in.js";

async function openPage() {
  const names = document.body.dataset.sheets?.split(" ") ?? [];
  const [room, account] = await Promise.all([untilAnswered(loadRoom), untilAnswered(playOrLeave)]);
  const title = t(`sheet.${names[0]}`);
  document.title = `${title} · ${roomName(room)}`;
  const panels = names.map((name) =>
    el("section", { class: "panel", id: name }, el("h2", {}, t(`sheet.${name}`))),
  );
  const main = el(
    "main",
    { class: "pages" },
    el("h1", { class: "visually-hidden" }, title),
    el("a", { class: "way-back", href: addressOf("/") }, icon("back"), t("lobby")),
    el("div", {}, panels),
  );
  const context = frame(room, new ServerState(new Socket(), account), main);
  await Promise.all(
    names.map(async (name, index) => (await loadSheet(name)).mount(panels[index], context)),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

await Promise.all([loadWords("lobby"), loadStyles("parts/parts.css")]);
await openPage().catch(showUnavailable);
