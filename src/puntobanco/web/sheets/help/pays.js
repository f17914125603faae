import { el } from "../../lib/dom.js";
import { hasWords, t } from "../../lib/i18n.js";
import { betName, inLanguage, lineName, payText, tiedOn } from "../../lib/names.js";
import { aside, figuresTable } from "../../parts/blocks.js";
import { splitConditions } from "./conditions.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {Table} table */
export function pays({ terms }) {
  const rows = Object.entries(terms.pays).flatMap(([bet, lines]) =>
    terms.own_bets[bet] ? ownRows(bet, lines, terms.own_bets[bet]) : usualRows(bet, lines),
  );
  return [figuresTable([t("odds.bet"), t("help.pays")], rows), aside(t("help.pays.note"))];
}

/** @param {string} bet @param {Line[]} lines */
function usualRows(bet, lines) {
  const win = lines.find(({ line }) => line === "win");
  const others = lines.filter((line) => line !== win);
  return [betRow(bet, winsWhen(bet), win), ...others.map((line) => lineRow(lineName(line.line), line))];
}

/** @param {string} bet @param {Line[]} lines @param {Schemas["OwnBetView"]} own */
function ownRows(bet, lines, own) {
  const { shared, further } = splitConditions(lines.map(({ line }) => own.lines[line].when));
  const labels = lines.map(({ line }) => inLanguage(own.lines[line].label));
  if (lines.length === 1) return [betRow(bet, labels[0] ? `${labels[0]}: ${shared}` : shared, lines[0])];
  const rows = lines.map((line, place) => {
    const when = further[place] || t("help.when.otherwise");
    return lineRow(labels[place] ? [labels[place], el("small", {}, when)] : when, line);
  });
  return [betRow(bet, shared || t("help.when.first_line")), ...rows];
}

/** @param {string} bet @param {string | false} when @param {Line} [win] */
function betRow(bet, when, win) {
  return [[el("b", {}, betName(bet)), el("small", {}, when)], win && payText(win)];
}

/** @param {Child | Child[]} name @param {Line} line */
function lineRow(name, line) {
  return [el("span", { class: "pay-line" }, name), payText(line)];
}

/** @param {string} bet */
function winsWhen(bet) {
  const total = tiedOn(bet);
  if (total !== undefined) return t("help.wins.egalite", { total });
  return hasWords(`help.wins.${bet}`) && t(`help.wins.${bet}`);
}
