// The page lays the console out, and connects the keyboard, heartbeat and sheets to its model.

import { whenChanged } from "../lib/changes.js";
import { el, fill, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setPlaysForStacks } from "../lib/money.js";
import { correctionText } from "../lib/names.js";
import { api, explain } from "../lib/net/api.js";
import { watchSession } from "../lib/net/session.js";
import { Socket } from "../lib/net/socket.js";
import { SheetHost } from "../lib/sheet.js";
import { roadView } from "../roads/road.js";
import { roadGroup, tallyView } from "../roads/summary.js";
import { mount as mountChat } from "../sheets/chat.js";
import { ServerState } from "../state/server-state.js";
import { readCards } from "./input/keyboard.js";
import { ignoreSecondTaps } from "./input/taps.js";
import { readerControls } from "./reader/controls.js";
import { questionView } from "./reader/question.js";
import { Reading } from "./reader/reading.js";
import { sendStills } from "./reader/stills.js";
import { ConsoleModel } from "./state/model.js";
import { alertView } from "./views/alert.js";
import { feltView } from "./views/felt.js";
import { headerView } from "./views/header.js";
import { monitorView } from "./views/monitor.js";
import { padView } from "./views/pad.js";
import { promptView } from "./views/prompt.js";

/**
 * The console's views and sheets get this context.
 * @typedef {object} Console
 * @property {ConsoleModel} model
 * @property {(name: string) => void} openSheet
 * @property {() => void} closeSheet
 * @property {(name: string) => void} togglePanel on a small screen: "video" or "chat"
 * @property {(card: string) => void} [takeCard] an open sheet takes the cards that are typed
 * @property {boolean} switchingDealer keeps the end of the old session from reloading the page
 */

/**
 * @param {Account} account
 * @param {TableView} view
 * @param {Record<string, string>} codes the scanner's
 * @param {string} openedAt by the server's clock
 */
export async function consolePage(account, view, codes, openedAt) {
  const alert = alertView();
  watchSession(account, () => context.switchingDealer || location.reload());
  const socket = new Socket();
  const model = new ConsoleModel(new ServerState(socket, account), view, alert.show);
  let panel = "";
  /** @type {Console} */
  const context = {
    model,
    switchingDealer: false,
    openSheet: (name) => void sheets.open(name),
    closeSheet: () => sheets.close(),
    togglePanel(name) {
      panel = panel === name ? "" : name;
      sheets.close();
      model.notify();
    },
  };
  const sheets = new SheetHost(context, {
    load: (name) => import(`./sheets/${name}.js`),
    onChange(name) {
      if (name) {
        panel = "";
        sheets.element.querySelector("h2")?.replaceChildren(t(`dealer.sheet.${name}`));
      }
      model.notify();
    },
  });

  const header = headerView(context);
  const prompt = promptView(context, alert.beep);
  const felt = feltView(model);
  const pad = padView(model);
  const monitor = monitorView(context, () => reader.show());
  const reading = new Reading(model, monitor.picture, alert.chime);
  const reader = readerControls(reading, monitor.picture, alert.show);
  const question = questionView(model, reading, alert.beep);
  monitor.frame.append(reader.overlay);
  monitor.element.append(reader.element);
  const chat = el("section", { class: "console-chat", "aria-label": t("sheet.chat") });
  const roads = roadGroup(tallyView(), roadView("big"));
  const score = el("div", { class: "console-roads" }, roads.elements);
  const page = el(
    "main",
    { class: "console" },
    [header, prompt, felt, question, pad, alert].map((part) => part.element),
    el("div", { class: "console-side" }, monitor.element, score, chat),
    sheets.element,
  );
  fill(document.body, page);
  ignoreSecondTaps(page);
  // A tapped button must not keep the focus, or the next Enter would press it again.
  page.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button:not(form *)"))) return;
    event.preventDefault();
    blur();
  });
  // The chat gives up the focus too, or the next card that is typed would be sent as a message.
  chat.addEventListener("submit", blur);

  const announce = whenChanged((/** @type {string} */ words) => words && alert.show(words));

  /** The page is drawn at once, not on the next frame, so that Enter never acts on an old step. */
  function draw() {
    setPlaysForStacks(Boolean(model.onFelt?.tournament));
    set(page, {
      "data-panel": panel || null,
      "data-sheet": sheets.name || null,
      "data-busy": model.busy,
    });
    header.show(panel);
    roads.show(model.state.roads);
    for (const part of [prompt, felt, pad]) part.show();
    const corrected = model.state.correctedSince(openedAt);
    if (corrected) announce(correctionText(corrected));
  }
  model.subscribe(draw);
  draw();
  monitor.show();
  sendStills(model, monitor);
  void reading.run();

  readCards(codes, {
    onCard: (card, ambiguity) => (context.takeCard ?? pad.enter)(card, ambiguity),
    onUnknown: (code) => alert.show(t("dealer.unknown_code", { code })),
    onMisplaced: (code) => alert.show(t("dealer.misplaced_code", { code })),
    onTyping: pad.showTyping,
    onEnter: () => void (sheets.name || prompt.enter()),
    onUndo: pad.undo,
  });

  function sendHeartbeat() {
    // A device that only carries the camera must stay signed in, or it could not reconnect.
    if (!model.mine && monitor.camera.state !== "off") api("GET", "me").catch(explain);
    void model.commands.sendHeartbeat();
  }
  new Worker(new URL("./heartbeat-worker.js", import.meta.url)).onmessage = sendHeartbeat;
  socket.onLive((live) => live && sendHeartbeat());
  addEventListener(
    "beforeunload",
    (event) => model.entries.waiting.length && event.preventDefault(),
  );

  await mountChat(chat, { state: model, socket, subscribe: model.subscribe });
}

function blur() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
