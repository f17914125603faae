// The TV page shows a shared table to a whole room. It only watches, so it counts as no player.

import { asidesView } from "../art/asides.js";
import { handsView } from "../art/hands.js";
import { timerRing } from "../art/timer.js";
import { splitView } from "../crowd/split.js";
import { winnersView } from "../crowd/winners.js";
import { setFullScreen } from "../lib/device/full-screen.js";
import { shareSize } from "../lib/device/sizes.js";
import { el, fill, set, write } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setPlaysForStacks } from "../lib/money.js";
import { correctionText, voidReason } from "../lib/names.js";
import { allRoads } from "../roads/summary.js";
import { isFinished } from "../state/table-state.js";
import { byRelevance } from "../tournament/progress.js";
import { mount as mountVideo } from "../video/stage.js";
import { callOf } from "./call.js";
import { joinView } from "./join.js";
import { placardView, standingsView } from "./panels.js";
import { endingView } from "./podium.js";
import { PolledRoom } from "./polled-room.js";
import { RecentResults } from "./recent-results.js";
import { tournamentView } from "./tournament.js";

/**
 * @param {import("../state/server-state.js").ServerState} server
 * @param {Room} room
 * @param {TableView} view
 * @param {import("./join.js").Join} join
 */
export function displayPage(server, room, view, join) {
  const { socket } = server;
  const state = server.follow(view, { glance: true });
  const recent = new RecentResults(view, draw);
  const hands = handsView();
  const asides = asidesView();
  const roads = allRoads();
  const timer = timerRing(socket.now);
  const placard = placardView();
  const polled = new PolledRoom(room);
  const standings = standingsView();
  const tournament = tournamentView(draw);
  const ending = endingView(socket.now, draw);
  const qr = joinView(view.id, join);
  const split = splitView();
  const [line, board] = [winnersView("line"), winnersView("board")];
  const picture = el("div", { class: "tv-picture" });
  const cards = el("div", { class: "tv-hands" }, asides.element, hands.element);
  shareSize(cards);
  const crowd = el("div", { class: "tv-crowd" }, line.element, split.element);
  const voidNotice = el("p", { class: "tv-void", role: "status", dir: "auto" });
  const headline = el("h2");
  const detail = el("p");
  const call = el("div", {}, timer.element, el("div", { "aria-live": "polite" }, headline, detail));
  const stage = [picture, board.element, cards, crowd, call, voidNotice, ending.element];
  const page = el(
    "main",
    { class: "tv" },
    el("div", { class: "tv-stage" }, stage),
    el("section", { class: "tv-roads", "aria-label": t("sheet.roads") }, roads.elements),
    tournament.entrants,
    el("div", { class: "tv-side" }, placard.element, tournament.element, standings.element, qr),
  );
  document.documentElement.classList.add("tv-page");
  fill(document.body, page);
  page.addEventListener("dblclick", () => void setFullScreen(true));

  function draw() {
    const { table, roundOfShoe: round, totals } = state;
    setPlaysForStacks(Boolean(round?.tournament));
    // A dealer may pay one round and open the next with a single press.
    const paid = table.mode === "dealer" && round?.phase === "betting" ? recent.result : null;
    const words = socket.live ? callOf(table, round, paid) : { headline: t("reconnecting") };
    hands.show(paid ?? round);
    asides.show(round, table.shoe);
    roads.show(state.roads);
    split.show(totals, round);
    // The winners may arrive a moment before their round's last card.
    if (round?.phase !== "dealing") for (const view of [line, board]) view.show(state.winners);
    set(page, { "data-cards": Boolean((paid ?? round)?.player.cards.length) });
    const closesAt = socket.live && round?.phase === "betting" ? round.closes_at : null;
    timer.show(closesAt, table.terms.betting_seconds);
    set(call, { class: `tv-call side-${words.side ?? "none"}` });
    write(headline, words.headline);
    write(detail, words.detail ?? "");
    placard.show(polled.room, table, round, totals);
    drawContest();
    const { voided, corrected } = recent;
    const inHeadline = voided?.id === round?.id && words.headline === t("phase.void");
    const values = voided && !inHeadline && { number: voided.number, reason: voidReason(voided) };
    const notices = [values && t("display.voided", values), corrected && correctionText(corrected)];
    write(voidNotice, notices.filter(Boolean).join("\n"));
  }

  /** A tournament has the side column, unless the standings have ended since it did. */
  function drawContest() {
    const { tournaments, latestRound: round, totals } = state;
    const [first] = byRelevance(tournaments).filter(({ status }) => status !== "cancelled");
    const outdated = Date.parse(first?.ended_at ?? "") < Date.parse(polled.standings?.until ?? "");
    const shown = first && !outdated ? first : null;
    set(page, { "data-side": shown?.status ?? (polled.standings?.since ? "standings" : null) });
    tournament.show(shown, round);
    standings.show(shown ? null : polled.standings);
    // Guests who are in need the QR code only to find a tournament's table.
    qr.hidden = shown ? shown.status !== "open" : polled.room.door_closed;
    const inPlay = round && !isFinished(round) && totals?.round === round.id;
    const betsDown = Object.values(inPlay ? totals.bets : {}).some(({ players }) => players);
    ending.show(tournaments, polled.standings, betsDown);
  }

  polled.subscribe(draw);
  state.subscribe(() => {
    const rounds = [state.table.last_round, state.latestRound, state.correctedSince(room.now)];
    for (const round of rounds) recent.takeRound(round);
    if (state.roads) void recent.takeRoads(state.roads);
    draw();
  });
  draw();
  if (view.mode === "dealer") void mountVideo(picture, { state, socket });
}
