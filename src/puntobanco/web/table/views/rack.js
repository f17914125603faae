import { chip } from "../../art/chips.js";
import { whenChanged } from "../../lib/changes.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { tableAmount } from "../../lib/money.js";

/**
 * The rack offers the chips, and takes its size from --chip.
 * @param {(cents: number) => void} onPick
 */
export function rackView(onPick) {
  const element = el("div", { class: "rack", role: "radiogroup", "aria-label": t("table.chips") });

  const layOut = whenChanged((/** @type {{cents: number, label: string}[]} */ offered) => {
    const chips = offered.map(({ cents, label }) => {
      const choice = { type: "radio", name: "chip", value: cents, "aria-label": label };
      const input = el("input", { ...choice, onchange: () => onPick(cents) });
      return el("label", {}, input, chip(cents));
    });
    fill(element, chips);
  });

  /** @param {number[]} values in cents @param {number} picked */
  function show(values, picked) {
    // The labels lose their symbol when a tournament begins.
    layOut(values.map((cents) => ({ cents, label: tableAmount(cents, { short: true }) })));
    for (const input of element.querySelectorAll("input")) {
      input.checked = Number(input.value) === picked;
    }
  }

  return { element, show };
}
