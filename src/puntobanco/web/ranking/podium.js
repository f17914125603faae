import { icon } from "../art/icons.js";
import { whenChanged } from "../lib/changes.js";
import { el, fill } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { podiumSteps } from "./layout.js";

/** @typedef {import("./ranking.js").Ranking} Ranking */

/** A step with more names than this is wider, and lists them in smaller type. */
const FEW_NAMES = 3;

/**
 * Shows the first three places of a ranking. It takes its size from the font around it, and is
 * empty if nobody has a place.
 * @param {number} [mostNames] on one step; the rest are counted
 */
export function podiumView(mostNames = 5) {
  const element = el("ol", { class: "podium", "aria-label": t("ranking.podium") });

  /** @param {import("./layout.js").Step} step @param {string} [own] the viewer's id */
  function stepOf({ place, rows, complete }, own) {
    const ownFirst = [...rows].sort((a, b) => Number(b.user === own) - Number(a.user === own));
    const names = ownFirst
      .slice(0, mostNames)
      .map(({ user, name }) => {
        const letters = Math.max(...name.split(" ").map((word) => word.length));
        return el("li", { "data-own": user === own, "--letters": letters }, el("bdi", {}, name));
      });
    const count = rows.length - names.length;
    const rest = complete ? count > 0 && t("ranking.more", { count }) : t("ranking.others");
    const [{ amount, prize }] = rows;
    const prizeText = prize && t(rows.length > 1 ? "ranking.prize_each" : "ranking.prize", { prize });
    const size = names.length > FEW_NAMES ? "many" : names.length > 1 ? "few" : "one";
    return el(
      "li",
      { class: "podium-step", "data-place": place, "data-names": size },
      place === 1 && icon("trophy"),
      el("ul", { class: "podium-names" }, names, rest && el("li", { class: "muted" }, rest)),
      el(
        "p",
        { class: "podium-block" },
        el("strong", {}, number(place)),
        el("bdi", {}, amount),
        prizeText && el("b", {}, prizeText),
      ),
    );
  }

  // The steps rise when they are drawn, so a change further down must not draw them again.
  const draw = whenChanged(
    (/** @type {import("./layout.js").Step[]} */ steps, /** @type {string=} */ own) =>
      fill(
        element,
        steps.map((step) => stepOf(step, own)),
      ),
  );
  const show = (/** @type {Ranking} */ ranking) => draw(podiumSteps(ranking), ranking.own?.user);
  return { element, show };
}
