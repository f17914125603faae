// Exit takes back the chips that can be taken back, since the partner's transfer cannot move them.

import { icon } from "../art/icons.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { api, explain } from "../lib/net/api.js";
import { sleep } from "../lib/net/backoff.js";
import { timeoutSignal } from "../lib/net/timeout.js";
import { amountsOf, same, stakesOf } from "../state/stakes.js";
import { showCard, showEnding } from "./ending.js";
import { returnToPartner } from "./partner.js";
import { signOut } from "./session.js";

/** @import { Context } from "../lib/context.js" */
/** @import { TableModel } from "../table/state/model.js" */

const TAKE_BACK_WITHIN_MS = 3000;
const POLL_MS = 50;

/** @param {Context} context @param {() => TableModel[]} tables */
export function exitButton(context, tables) {
  async function onclick() {
    showCard(t("launch.leaving"));
    const deadline = timeoutSignal(TAKE_BACK_WITHIN_MS);
    await Promise.race([takeBackAll(context, tables(), deadline), sleep(TAKE_BACK_WITHIN_MS)]);
    await signOut();
    showEnding("left");
    returnToPartner();
  }
  return el("button", { class: "button exit", onclick }, icon("exit"), t("launch.exit"));
}

/** @param {Context} context @param {TableModel[]} tables @param {AbortSignal} signal */
async function takeBackAll({ socket }, tables, signal) {
  // A chip that is still on its way would land after the others had been taken back.
  const isSettled = () => socket.me && !tables.some(({ slip }) => slip.waiting);
  while (!isSettled() && !signal.aborted) await sleep(POLL_MS);
  const open = socket.me?.slips.filter(({ phase }) => phase === "betting") ?? [];
  const ids = [...open.map(({ table }) => table), ...tables.map(({ state }) => state.table.id)];
  await Promise.all([...new Set(ids)].map((id) => takeBack(id, signal).catch(explain)));
}

/**
 * The slip is read afresh, because the socket may be behind. A tournament's chips stay, as they are
 * not the partner's coins.
 * @param {string} table
 * @param {AbortSignal} signal
 */
async function takeBack(table, signal) {
  /** @type {TableView} */
  const { round } = await api("GET", `tables/${table}`, undefined, { signal });
  const confirmed = stakesOf(round, "confirmed");
  if (round?.phase !== "betting" || round.tournament || same(stakesOf(round), confirmed)) return;
  const slip = { round: round.id, revision: round.slip_revision, stakes: amountsOf(confirmed) };
  await api("PUT", `tables/${table}/slip`, slip, { signal });
}
