// The TV page: signs in, finds the table, and shows it to the room.

import { showDoor, tableLinks } from "../dealer/door.js";
import { api, explain, Refusal } from "../lib/api.js";
import { keepScreenAwake } from "../lib/awake.js";
import { el } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";
import { loadRoom, signIn, signInOrLeave } from "../lib/session.js";
import { displayPage } from "./page.js";

const TRY_AGAIN_MS = 5000;

async function switchOn() {
  const id = location.pathname.split("/")[2];
  const room = await loadRoom();
  if (!id)
    return showDoor(t("display.choose"), ...(await tableLinks("display", ["dealer", "auto"])));
  const code = new URLSearchParams(location.search).get("code");
  await (code ? signIn(code) : signInOrLeave());
  const [view, join] = await Promise.all([
    api("GET", `tables/${id}`),
    api("GET", code ? `join?${new URLSearchParams({ code })}` : "join"),
  ]);
  if (view.mode === "solo") throw new Refusal({ code: "wrong_mode" });
  displayPage(room, view, { ...join, needsCode: room.private && !code });
  keepScreenAwake();
}

await loadWords("display", "table");
document.title = t("baccarat");
try {
  await switchOn();
} catch (error) {
  const back = el("a", { class: "button primary", href: "/display" }, t("display.choose"));
  showDoor(t("table.unavailable"), el("p", { role: "alert" }, explain(error)), back);
  // Nobody stands by a TV to reload it.
  if (error instanceof Refusal && error.uncertain)
    setTimeout(() => location.reload(), TRY_AGAIN_MS);
}
