import { el } from "../../lib/dom.js";
import { hasWords, t } from "../../lib/i18n.js";
import { betName, lineName, payText } from "../../lib/names.js";
import { aside, figuresTable } from "../../parts/blocks.js";

/** @param {string} bet */
function winsWhen(bet) {
  const tiedOn = /^egalite_(\d)$/.exec(bet);
  if (tiedOn) return t("help.wins.egalite", { total: Number(tiedOn[1]) });
  return hasWords(`help.wins.${bet}`) && t(`help.wins.${bet}`);
}

/** @param {Table} table */
export function pays({ terms }) {
  const rows = Object.entries(terms.pays).flatMap(([bet, lines]) => {
    const win = lines.find(({ line }) => line === "win");
    const name = [el("b", {}, betName(bet)), el("small", {}, winsWhen(bet))];
    const others = lines
      .filter((line) => line !== win)
      .map((line) => [el("span", { class: "pay-line" }, lineName(line.line)), payText(line)]);
    return [[name, win && payText(win)], ...others];
  });
  return [figuresTable([t("odds.bet"), t("help.pays")], rows), aside(t("help.pays.note"))];
}
