// What a correction would do: the new result, and who gains, loses and will owe.

import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { money, stackText, toCents } from "../../../lib/money.js";
import { resultText } from "../../../lib/names.js";
import { aside, callout, figuresTable } from "../../../parts/blocks.js";
import { netFigure } from "../../../parts/format.js";

/**
 * @param {Round} paid
 * @param {Schemas["CorrectionPreview"]} hands
 * @param {Schemas["Effects"]} effects
 */
export function effectsView(paid, hands, effects) {
  const amount = paid.tournament ? stackText : money;
  const kinds = /** @type {const} */ (["gain", "lose", "owe"]);
  const tallies = kinds
    .filter((kind) => effects[kind].players)
    .map((kind) =>
      el(
        "div",
        { "data-kind": kind },
        el("dt", { class: "eyebrow" }, t(`dealer.correct.${kind}`)),
        el("dd", {}, el("b", {}, amount(effects[kind].amount))),
        el("dd", { class: "muted" }, t("players", { count: effects[kind].players })),
      ),
    );
  const headings = ["name", "change", "owes"].map((key) => t(`dealer.correct.${key}`));
  const rows = effects.players.map(({ name, change, owes }) => [
    el("bdi", {}, name),
    netFigure(toCents(change), amount),
    toCents(owes) ? money(owes) : "",
  ]);
  const scroller = { role: "region", "aria-label": t("dealer.correct.change"), tabindex: 0 };
  const count = effects.gain.players + effects.lose.players - rows.length;
  const was = aside(t("dealer.correct.paid_as", { result: resultText(paid) }));
  return [
    el("header", {}, el("h3", {}, resultText(hands)), was),
    ...(rows.length
      ? [
          el("dl", { class: "tallies" }, tallies),
          el("div", { class: "changes", ...scroller }, figuresTable(headings, rows)),
        ]
      : [el("p", {}, t("dealer.correct.nobody"))]),
    count > 0 && aside(t("dealer.correct.unlisted", { players: t("players", { count }) })),
    paid.tournament !== null && callout(t("dealer.correct.tournament"), "warning"),
    effects.before_fresh_start && callout(t("dealer.correct.fresh_start"), "warning"),
  ];
}
