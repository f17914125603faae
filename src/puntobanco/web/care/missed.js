// Tells a player how the bets ended that they did not see end, and of rounds voided since.

import { api } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { money } from "../lib/money.js";
import { resultText, voidReason } from "../lib/names.js";
import { keepFresh, standing, totalOf } from "../parts/fresh.js";
import { recall, remember } from "../parts/memory.js";
import { hideNote, showNote } from "./notes.js";

/** @import { Context } from "../lib/context.js" */
/** @import { Round } from "../lib/wire.js" */

const ROUNDS_COMPARED = 50;
const ENDINGS_KEPT = 4 * ROUNDS_COMPARED;
const MOST_LINES = 2;

/**
 * A round that was paid and then voided has two endings.
 * @param {string} id
 * @param {string} phase
 */
const ending = (id, phase) => `${id} ${phase}`;

/** @param {Context} context */
export function tellOfMissed(context) {
  const { socket } = context;
  const owner = context.state.account.id;
  /** The endings that the player knows of. None on a device that is new to this account. */
  const known = () => {
    const kept = recall("endings", { owner: "", endings: /** @type {string[]} */ ([]) });
    return kept.owner === owner ? kept.endings : null;
  };
  const learn = (/** @type {string[]} */ more) => {
    const older = (known() ?? []).filter((each) => !more.includes(each));
    remember("endings", { owner, endings: [...older, ...more].slice(-ENDINGS_KEPT) });
  };
  let caughtUp = false;
  let before = standing(context);
  let surprises = 0;
  /** The account's revision when the last note was shown. */
  let toldAt = 0;

  /** What ends in front of the player needs no telling. Whatever else moves their worth may. */
  function watch() {
    const { table, revealing, account } = context.state;
    if (revealing || document.hidden) return;
    const now = standing(context);
    const old = new Set(before.finished.map(({ round, phase }) => ending(round, phase)));
    const ended = now.finished.filter(({ round, phase }) => !old.has(ending(round, phase)));
    const here = ended.filter((slip) => caughtUp && slip.table === table?.id);
    if (here.length) learn(here.map(({ round, phase }) => ending(round, phase)));
    if (ended.length ? ended.length > here.length : now.worth !== before.worth) surprises += 1;
    // On a phone the note lies over the cards, so the next chip puts it away.
    if (now.atStake > before.atStake && account.revision > toldAt) hideNote("missed");
    before = now;
  }

  /** @param {{rounds: Round[]}} history */
  function show({ rounds }) {
    const endings = known();
    const missed = rounds.filter(({ id, phase }) => endings?.includes(ending(id, phase)) === false);
    learn(rounds.map(({ id, phase }) => ending(id, phase)).reverse());
    caughtUp = socket.live;
    if (!missed.length) return;
    toldAt = context.state.account.revision;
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
