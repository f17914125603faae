import { smallHands } from "../../art/small-cards.js";
import { el, fill } from "../../lib/dom.js";
import { dateTime, number, t } from "../../lib/i18n.js";
import { api } from "../../lib/net/api.js";
import {
  aside,
  badge,
  bulletList,
  callout,
  definitionList,
  download,
  fold,
} from "../../parts/blocks.js";
import { isEmptySeed, logSeed, readLog } from "../../parts/fairness-log.js";
import { form } from "../../parts/forms.js";
import { checkShoe } from "./check.js";
import { canCompute } from "./shuffle.js";

const MAX_FAULTS_SHOWN = 5;

/** A seed or a hash reads left to right in every language. @param {string} text */
export function exact(text) {
  return el("code", { dir: "ltr" }, text);
}

/** @param {ShoeSummary} shoe one that has ended @param {string} [previous] the one before it */
export function shoeView(shoe, previous) {
  const verdict = el("div", { class: "stack verdict", "aria-live": "polite", tabindex: -1 });
  const rounds = el("div");
  const save = download(t("fairness.download"), `shoes/${shoe.id}`, "shoe.json");

  async function submit() {
    /** @type {Shoe} */
    const whole = await api("GET", `shoes/${shoe.id}`);
    const seen = readLog(whole, previous);
    const { faults, dealt, otherSeed } = await checkShoe(whole, seen);
    const show = (/** @type {Element} */ finding) => fill(verdict, finding, seeds(whole));
    /** @param {boolean} own */
    function decide(own) {
      if (own) logSeed(whole.commitment ?? "", otherSeed ?? "", { chosen: true });
      show(own ? success(whole, seen) : failure([{ kind: "seed" }]));
      verdict.focus();
    }
    if (faults.length) show(failure(faults));
    else show(otherSeed ? question(otherSeed, decide) : success(whole, seen));
    const lines = dealt.map((coup) =>
      el("li", {}, el("span", { class: "muted" }, number(coup.number)), smallHands(coup)),
    );
    const list = el("ol", { class: "recomputed" }, lines);
    fill(rounds, lines.length > 0 && fold(t("fairness.recomputed"), list));
    verdict.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  return el(
    "li",
    { class: "past-shoe" },
    el(
      "p",
      { class: "row" },
      el("strong", {}, dateTime(shoe.started_at)),
      el("span", { class: "muted" }, t("fairness.rounds", { count: shoe.played })),
      isEmptySeed(shoe.client_seed ?? "") && badge(t("fairness.no_seed"), "warning"),
    ),
    canCompute() ? form({ label: t("fairness.check"), submit, beside: save }) : el("div", {}, save),
    verdict,
    rounds,
  );
}

/** @param {Shoe} shoe */
function seeds(shoe) {
  return definitionList([
    [t("fairness.commitment"), exact(shoe.commitment ?? "")],
    [t("fairness.server_seed"), exact(shoe.server_seed ?? "")],
    [t("fairness.client_seed"), shoe.client_seed ? exact(shoe.client_seed) : t("fairness.no_seed")],
  ]);
}

/** @param {import("./check.js").Fault[]} faults */
function failure(faults) {
  const lines = faults
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ kind, number = 0 }) => t(`fairness.fault.${kind}`, { number }));
  return callout(t("fairness.failed"), "bad", bulletList(lines));
}

/** @param {string} seed @param {(own: boolean) => void} decide */
function question(seed, decide) {
  const answer = (/** @type {string} */ label, /** @type {boolean} */ own) =>
    el("button", { class: "button", onclick: () => decide(own) }, label);
  const answers = [
    answer(t("fairness.other_seed.mine"), true),
    answer(t("fairness.other_seed.not_mine"), false),
  ];
  return callout(
    t("fairness.other_seed"),
    "warning",
    exact(seed),
    aside(t("fairness.other_seed.text")),
    el("div", { class: "row" }, answers),
  );
}

/** @param {Shoe} shoe @param {ReturnType<typeof readLog>} seen */
function success(shoe, seen) {
  const count = Object.keys(seen.rounds).length;
  return callout(
    t("fairness.passed"),
    "good",
    aside(seen.commitments.length ? t("fairness.seen_commitment") : t("fairness.unseen")),
    count > 0 && aside(t("fairness.seen_rounds", { count })),
    (seen.seeds.length > 0 || !isEmptySeed(shoe.offered ?? "")) && aside(t("fairness.seed_used")),
  );
}
