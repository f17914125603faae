// A player's table loads this part once it has a tournament: a strip that says where the player
// stands, and messages when they start, go out or finish.

import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { readStored, writeStored } from "../lib/device/storage.js";
import { el, fill, loadStyles, set } from "../lib/dom.js";
import { fitText } from "../lib/fit.js";
import { loadWords, t } from "../lib/i18n.js";
import { byRelevance, summaryOf } from "./progress.js";
import { endingOf, entryIn, figuresOf } from "./standing.js";

/** @import { Context } from "../lib/context.js" */
/** @typedef {(prize: import("../table/views/celebration.js").Prize) => unknown} Celebrate */

const ENDINGS_KEPT = 20;

/** @param {HTMLElement} slot @param {Context} context @param {Celebrate} celebrate */
export async function mount(slot, context, celebrate) {
  await Promise.all([loadWords("tournament"), loadStyles("tournament/strip.css")]);
  const onclick = () => context.openSheet("tournament");
  const strip = fitText(el("button", { class: "strip", onclick }));
  fill(slot, strip);
  const showFigures = whenChanged((/** @type {import("./standing.js").Figure[]} */ figures) => {
    const cells = figures.map(({ label, value, tone }) =>
      el("span", { "data-tone": tone }, el("small", {}, label), " ", el("bdi", {}, value), " "),
    );
    fill(strip, icon("tournament"), cells, icon("more"));
  });
  const notifyOfChange = entryNotifier(context);

  function draw() {
    const { tournaments = [], entries, round } = context.state;
    const [first] = byRelevance(tournaments).filter(({ status }) => status !== "cancelled");
    slot.hidden = !first;
    if (slot.parentElement) set(slot.parentElement, { "data-tournament": first?.status });
    if (first) showFigures(stripOf(first, entryIn(entries, first), round));
    for (const tournament of tournaments) {
      const entry = entryIn(entries, tournament);
      // The two come in separate messages, and must tell of the same moment.
      if (entry?.played !== tournament.played || entry.status !== tournament.status) continue;
      notifyOfChange(tournament, entry);
      showEnding(tournament, entry, context, celebrate);
    }
  }
  context.subscribe(draw);
  document.addEventListener("visibilitychange", draw);
  draw();
}

/** @param {Tournament} tournament @param {Entry | null} entry @param {Round | null} round */
function stripOf(tournament, entry, round) {
  const { status, name } = tournament;
  if (status === "running") return figuresOf(tournament, entry, round);
  const summary = { label: name, value: summaryOf(tournament, round) };
  if (status !== "open") return [summary];
  const value = t(entry ? "tournament.you_entered" : "tournament.enter");
  return [summary, { label: t("tournament.status.open"), value, tone: /** @type {const} */ ("safe") }];
}

/** Returns a function that gives a notice when an entry has changed. @param {Context} context */
function entryNotifier({ notify }) {
  /** @type {Map<string, Entry>} */
  const known = new Map();
  return (/** @type {Tournament} */ { id, name, cut_made }, /** @type {Entry} */ entry) => {
    const before = known.get(id) ?? entry;
    known.set(id, entry);
    if (entry.status === "cancelled" && before.status !== "cancelled")
      notify(`${name}: ${t("tournament.status.cancelled")}`);
    if (entry.status !== "running" || entry.out) return;
    if (before.status === "open") notify(t("tournament.begins"));
    else if (before.out) notify(t("tournament.back_in"));
    else if (cut_made && entry.played > before.played) notify(t("tournament.through"));
  };
}

/**
 * An ending is shown once in a browser, and only while the page is in view.
 * @param {Tournament} tournament
 * @param {Entry} entry
 * @param {Context} context
 * @param {Celebrate} celebrate
 */
function showEnding(tournament, entry, { state }, celebrate) {
  const ending = endingOf(tournament, entry);
  if (!ending || document.hidden || state.round?.phase === "dealing") return;
  const key = [tournament.id, state.account.id, entry.status, entry.out_after].join();
  const seen = readStored("tournament.endings", /** @type {string[]} */ ([]));
  if (seen.includes(key)) return;
  writeStored("tournament.endings", [...seen, key].slice(-ENDINGS_KEPT));
  celebrate(ending);
}
