// Tells a player how the bets ended that they did not see end, and of rounds voided since.

import { api } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { resultText, voidReason } from "../lib/names.js";
import { keepFresh, standing, totalOf } from "../sheets/parts/fresh.js";
import { recall, remember } from "../sheets/parts/memory.js";
import { showNote } from "./notes.js";

/** @import { Context } from "../lib/context.js" */
/** @import { Round } from "../lib/wire.js" */

const ROUNDS_COMPARED = 50;
const ENDINGS_KEPT = 4 * ROUNDS_COMPARED;
const MOST_LINES = 2;

/** A round that was paid and then voided has two endings. @param {string} id @param {string} phase */
const ending = (id, phase) => `${id} ${phase}`;

/** @param {Context} context */
export function tellOfMissed(context) {
  const { socket } = context;
  const account = context.state.account.id;
  /** The endings that the player knows of. None on a device that is new to this account. */
  const known = () => {
    const kept = recall("endings", { account: "", endings: /** @type {string[]} */ ([]) });
    return kept.account === account ? kept.endings : null;
  };
  const learn = (/** @type {string[]} */ more) => {
    const older = (known() ?? []).filter((each) => !more.includes(each));
    remember("endings", { account, endings: [...older, ...more].slice(-ENDINGS_KEPT) });
  };
  let caughtUp = false;
  let before = standing(context);
  let surprises = 0;

  /** What ends in front of the player needs no telling. Whatever else moves their worth may. */
  function watch() {
    const { table, revealing } = context.state;
    if (!caughtUp || revealing || document.hidden) return;
    const now = standing(context);
    const old = new Set(before.finished.map(({ round, phase }) => ending(round, phase)));
    const ended = now.finished.filter(({ round, phase }) => !old.has(ending(round, phase)));
    const here = ended.filter((slip) => slip.table === table?.id);
    if (here.length) learn(here.map(({ round, phase }) => ending(round, phase)));
    if (ended.length ? ended.length > here.length : now.worth !== before.worth) surprises += 1;
    before = now;
  }

  /** @param {{rounds: Round[]}} history */
  function show({ rounds }) {
    const endings = known();
    const missed = rounds.filter(({ id, phase }) => endings?.includes(ending(id, phase)) === false);
    learn(rounds.map(({ id, phase }) => ending(id, phase)).reverse());
    caughtUp = true;
    if (!missed.length) return;
    const lines = missed.slice(0, MOST_LINES).map(endingText);
    const count = missed.length - MOST_LINES;
    if (count > 0) lines.push(t("care.missed.more", { count }));
    const action = { label: t("sheet.history"), act: () => context.openSheet("history") };
    showNote("missed", { title: t("care.missed"), lines, action });
  }

  const stops = [
    context.subscribe(watch),
    socket.onLive(() => (caughtUp = false)),
    keepFresh(context, {
      key: () => surprises,
      fetch: () => api("GET", `rounds?limit=${ROUNDS_COMPARED}`),
      show,
    }).stop,
  ];
  return () => stops.forEach((stop) => stop());
}

/** @param {Round} round */
function endingText(round) {
  const { number, phase, reversed } = round;
  const staked = money(totalOf(round, "stake"));
  if (phase === "settled") {
    const returned = money(totalOf(round, "returned"));
    return t("care.missed.settled", { number, result: resultText(round), staked, returned });
  }
  const reason = voidReason(round);
  if (reversed === null) return t("care.missed.void", { number, reason, staked });
  return t("care.missed.reversed", { number, reason, net: money(reversed, { signed: true }) });
}
