import { icon } from "../../art/icons.js";
import { languagePicker } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { explain } from "../../lib/net/api.js";
import { signOut } from "../staff.js";

/** @import { IconName } from "../../art/icons.js" */

/** @param {HTMLElement} body @param {import("../page.js").Console} context */
export function mount(body, { model, openSheet, closeSheet }) {
  /** @param {IconName} picture @param {string} label @param {() => unknown} act */
  function item(picture, label, act) {
    const onclick = () => {
      closeSheet();
      act();
    };
    return el("button", { onclick }, icon(picture), label);
  }

  const leave = () => model.commands.setPresence({ present: false });
  const newShoe = item("rebet", t("dealer.new_shoe"), () => model.goToShoeStep("remove"));
  const leaveTable = item("back", t("dealer.leave"), leave);
  const items = [
    item("history", t("dealer.sheet.pace"), () => openSheet("pace")),
    newShoe,
    item("edit", t("dealer.sheet.correct"), () => openSheet("correct")),
    item("warning", t("dealer.sheet.void"), () => openSheet("void")),
    item("players", t("dealer.sheet.handover"), () => openSheet("handover")),
    leaveTable,
    el("a", { href: `/display/${model.table.id}`, target: "_blank" }, icon("video"), t("dealer.tv")),
    el("a", { href: "/dealer" }, icon("roads"), t("dealer.choose")),
    item("lock", t("dealer.sign_out", { name: model.account.name }), () =>
      leave()
        .then(signOut)
        .catch((error) => model.warn(explain(error))),
    ),
  ];
  fill(
    body,
    el(
      "div",
      { class: "stack" },
      el("div", { class: "console-menu" }, items),
      languagePicker(),
      el("p", { class: "muted" }, t("dealer.keys")),
    ),
  );

  function show() {
    newShoe.disabled = !model.mine || model.inPlay || model.shoeStep !== null;
    leaveTable.disabled = !model.mine;
  }
  show();
  return model.subscribe(show);
}
