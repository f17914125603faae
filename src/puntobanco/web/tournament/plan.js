// The lobby, the sheet and the TV describe a tournament's plan in the same way.

import { el } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { money, stackText, toCents } from "../lib/money.js";
import { aside, definitionList } from "../parts/blocks.js";

const MAX_PRIZES_LISTED = 5;

/** @param {Tournament} tournament */
export function planView({ stack, rounds, buy_in, prizes, cuts }) {
  const amounts = prizes.map((prize) => money(prize, { short: true }));
  if (amounts.length > MAX_PRIZES_LISTED) amounts.splice(MAX_PRIZES_LISTED, Infinity, "…");
  const cost = toCents(buy_in) ? money(buy_in, { short: true }) : t("tournament.free");
  /** @type {([string, string] | false)[]} */
  const facts = [
    [t("tournament.stack"), stackText(stack)],
    [t("tournament.rounds"), number(rounds)],
    [t("tournament.buy_in"), cost],
    prizes.length > 0 && [t("tournament.prizes"), amounts.join(" · ")],
  ];
  const cutLines = cuts.map(({ after, keep }) =>
    aside(t("tournament.cut_later", { count: keep, number: after })),
  );
  return el("div", { class: "plan" }, definitionList(facts, "tiles"), cutLines);
}
