import { icon } from "../../art/icons.js";
import { smallCard } from "../../art/small-cards.js";
import { el } from "../../lib/dom.js";
import { total } from "../../lib/hands.js";
import { number, t } from "../../lib/i18n.js";
import { aside, bulletList } from "../../parts/blocks.js";

const SAMPLES = "AS 2H 3C 4D 5S 6H 7C 8D 9S TH JC QD KS".split(" ");
const VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export function cardValues() {
  const items = SAMPLES.map((card) => el("li", {}, smallCard(card), number(total([card]))));
  return [
    el("p", {}, t("help.aim")),
    el("ul", { class: "card-values" }, items),
    el("p", {}, t("help.values")),
  ];
}

/** @param {Table} table */
export function thirdCard({ terms }) {
  const cell = (/** @type {boolean} */ draws) =>
    el(
      "td",
      { "data-draws": draws },
      draws && icon("check"),
      el("span", { class: "visually-hidden" }, draws ? t("help.draws") : t("help.stands")),
    );
  const rows = Object.entries(terms.banker_draws_against).map(([own, against]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, number(Number(own))),
      VALUES.map((value) => cell(against.includes(value))),
    ),
  );
  const corner = el("abbr", { title: t("banker") }, t("initial.banker"));
  const headings = VALUES.map((value) => el("th", { scope: "col" }, number(value)));
  return [
    bulletList(["order", "natural", "player", "stood", "drew"].map((rule) => t(`help.third.${rule}`))),
    el(
      "table",
      { class: "third-card", "aria-label": t("help.third") },
      el("thead", {}, el("tr", {}, el("th", { scope: "col" }, corner), headings)),
      el("tbody", {}, rows),
    ),
    aside(t("help.third.key")),
  ];
}
