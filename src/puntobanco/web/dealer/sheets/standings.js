// A supervisor confirms a tournament's final standings at the dealer's own console.

import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { leaderboardView } from "../../ranking/leaderboard.js";
import { loadRanking, tournamentRanking } from "../../ranking/ranking.js";
import { asSupervisor, staffForm } from "../staff.js";

const LINES = 6;

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export async function mount(body, { model, closeSheet }) {
  await loadRanking();
  const path = `tournaments/${model.tournament?.id}/confirm`;
  const leaderboard = leaderboardView();
  const supervisor = asSupervisor(model.account);
  const submit = () => supervisor.post(path);
  const fields = [leaderboard.element, el("p", {}, t("dealer.standings.check")), ...supervisor.fields];
  fill(body, staffForm(fields, { label: t("dealer.do.confirm"), submit }));

  /** The sheet closes once they are confirmed, here or in the office, or a round is corrected. */
  function show() {
    const { tournament } = model;
    if (tournament?.awaits_confirmation) leaderboard.show(tournamentRanking(tournament), LINES);
    else queueMicrotask(closeSheet);
  }
  show();
  return model.subscribe(show);
}
