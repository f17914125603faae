// The latest lines of the chat float over the felt for a few seconds.

import { onPreferences, preference } from "../../lib/device/preferences.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { hiddenHere, hiding } from "../../sheets/chat/silenced.js";

const STAYS_MS = 10_000;
const MAX_LINES = 3;

/** @param {import("../../lib/context.js").Context} context */
export function chatterView({ socket, state, openSheet }) {
  // Screen readers have the chat's own sheet, where its lines do not talk over the cards.
  const element = el("div", { class: "chatter", "aria-hidden": true });
  element.addEventListener("click", ({ target }) => target === element || openSheet("chat"));
  /** @type {Map<string, Element>} */
  const drawn = new Map();
  /** @type {ChatLine[]} */
  let lines = [];
  let timer = 0;

  function show() {
    const left = (/** @type {ChatLine} */ line) => Date.parse(line.at) + STAYS_MS - socket.now();
    const fresh = preference("chat") ? lines.filter((line) => left(line) > 0) : [];
    const hidden = fresh.length ? hiddenHere().names : new Map();
    const latest = fresh.filter((line) => !hidden.has(line.user)).slice(-MAX_LINES);
    const wanted = new Map(latest.map((line) => [`${line.id} ${line.name}`, line]));
    for (const [key, bubble] of drawn) {
      if (wanted.has(key)) continue;
      bubble.remove();
      drawn.delete(key);
    }
    [...wanted].forEach(([key, line], index) => {
      if (drawn.has(key)) return;
      drawn.set(key, element.insertBefore(bubbleOf(line), element.children[index] ?? null));
    });
    clearTimeout(timer);
    if (latest.length) timer = setTimeout(show, left(latest[0]));
  }

  socket.on("chat", (message) => {
    if (message.table === state.table?.id) lines = message.chat;
    show();
  });
  onPreferences(show);
  hiding.subscribe(show);
  return { element, show };
}

/** @param {ChatLine} line */
function bubbleOf({ name, text, staff }) {
  const badge = staff && el("small", {}, t("staff"));
  return el("p", {}, badge, el("bdi", {}, name), el("span", { dir: "auto" }, text));
}
