import { cardFace } from "../../art/cards.js";
import { timerRing } from "../../art/timer.js";
import { whenChanged } from "../../lib/changes.js";
import { shareSize } from "../../lib/device/sizes.js";
import { el, fill, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { nextStep } from "../state/step.js";

/** @param {import("../page.js").Console} context @param {() => void} beep */
export function promptView({ model, openSheet }, beep) {
  const timer = timerRing(model.socket.now);
  const card = el("div", { class: "prompt-card" });
  const lead = el("p", { class: "prompt-lead" });
  const title = el("h2");
  const detail = el("p", { class: "prompt-detail" });
  const buttons = el("div", { class: "prompt-actions" });
  const words = el("div", { class: "prompt-words", "aria-live": "polite" }, lead, title, detail);
  const element = el(
    "section",
    { "aria-label": t("dealer.next_step") },
    el("div", { class: "prompt-main" }, timer.element, card, words),
    buttons,
  );
  shareSize(element);
  let step = nextStep(model, openSheet);

  /** A question must be answerable while entries wait behind it. */
  const blocked = () => model.busy && !model.entries.asking;

  /** @param {number} index */
  function act(index) {
    if (!blocked()) step.actions?.[index]?.run();
  }

  const showButtons = whenChanged((/** @type {import("../state/step.js").Action[]} */ actions) => {
    const drawn = actions.map(({ label, primary }, index) =>
      el(
        "button",
        {
          class: primary ? "button primary" : "button",
          "aria-keyshortcuts": primary && "Enter",
          onclick: () => act(index),
        },
        label,
        primary && el("kbd", { "aria-hidden": true }, "↵"),
      ),
    );
    fill(buttons, drawn);
  });
  const showCard = whenChanged((/** @type {string | undefined} */ face) =>
    fill(card, face && cardFace(face)),
  );
  const sound = whenChanged((/** @type {boolean} */ alarm) => alarm && beep());

  function show() {
    step = nextStep(model, openSheet);
    const alarm = Boolean(model.entries.asking) || step.name === "supervisor";
    set(element, {
      class: `prompt side-${step.side ?? "none"}`,
      "data-step": step.name,
      "data-alarm": alarm,
    });
    write(lead, step.lead ?? "");
    write(title, step.title);
    set(title, { "--letters": step.title.length });
    write(detail, step.detail ?? "");
    showCard(step.card);
    const closesAt = step.name === "betting" ? model.round?.closes_at : null;
    timer.show(closesAt, model.table.terms.betting_seconds);
    showButtons(step.actions ?? []);
    for (const button of buttons.querySelectorAll("button"))
      set(button, { "aria-disabled": blocked() });
    sound(alarm);
  }

  return {
    element,
    show,
    enter: () => act(step.actions?.findIndex(({ primary }) => primary) ?? -1),
  };
}
