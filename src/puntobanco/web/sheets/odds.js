// The server works out each bet's exact chance and return from the cards not yet seen.

import { el, fill } from "../lib/dom.js";
import { percent, t } from "../lib/i18n.js";
import { betName } from "../lib/names.js";
import { api } from "../lib/net/api.js";
import { aside, callout, figuresTable, prepareSheet } from "../parts/blocks.js";
import { oddsKey } from "../parts/odds.js";
import { refetchOnChange } from "../parts/refetch.js";

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  const content = await prepareSheet(body, "odds", "odds.css");
  fill(content, aside(t("odds.waiting")));
  return refetchOnChange(context, {
    key: () => oddsKey(context.state.table),
    fetch: () => api("GET", `tables/${context.state.table?.id}/odds`),
    /** @param {import("../parts/odds.js").Odds} odds */
    show({ unseen, bets }) {
      const { terms, meter } = context.state.table ?? {};
      const rows = Object.entries(bets).map(([bet, { win, rtp }]) => [
        [betName(bet), closedMark(terms?.closed[bet])],
        percent(win, 2),
        returnBar(rtp),
      ]);
      fill(
        content,
        aside(t("odds.unseen", { count: unseen })),
        figuresTable([t("odds.bet"), t("odds.chance"), t("odds.return")], rows),
        aside(t("odds.return_note")),
        Boolean(meter) && aside(t("odds.lone_winner")),
      );
    },
    fail: (words) => fill(content, callout(words, "bad")),
  }).stop;
}

/** @param {string | undefined} reason */
function closedMark(reason) {
  if (!reason) return null;
  return el("small", { class: "closed-bet" }, t("odds.closed", { reason: t(`closed.${reason}`) }));
}

/** @param {number} rtp */
function returnBar(rtp) {
  const attributes = { class: "return", "--return": rtp, "data-favoured": rtp > 1 };
  return el("span", attributes, percent(rtp, 2));
}
