// A guest's name is a button, which turns into a field. A new guest is offered the field unasked.

import { icon } from "../../art/icons.js";
import { readStored, writeStored } from "../../lib/device/storage.js";
import { el, set, write } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { api, explain } from "../../lib/net/api.js";

const OFFERED_MS = 30_000;

/**
 * @param {import("../state/model.js").TableModel} model
 * @param {import("../../lib/context.js").Context} context
 * @param {import("../views/notice.js").Notice} notice
 */
export function nameView(model, { openSheet }, notice) {
  const isFixed = () => model.account.registered || model.account.name_fixed;
  const name = el("bdi");
  const button = el(
    "button",
    { class: "own-name", title: t("table.name.seen"), onclick: edit },
    el("span", { class: "visually-hidden" }, t("table.name.seen")),
    name,
    !isFixed() && icon("edit"),
  );
  const input = el("input", {
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "done",
    "aria-label": t("table.name.ask"),
  });
  const skip = el("button", { type: "button", class: "button", onclick: close });
  const form = el(
    "form",
    { class: "name-form", onsubmit: save },
    input,
    el("button", { class: "button primary" }, t("table.name.save")),
    skip,
  );
  /** Whether the field is showing without having been asked for. */
  let offered = !model.account.named && readStored("name.offered", "") !== model.account.id;
  form.hidden = !offered;
  form.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  let saving = false;

  function edit() {
    if (isFixed()) return openSheet("account");
    input.value = model.account.named ? model.account.name : "";
    form.hidden = false;
    show();
    input.select();
    input.focus();
  }

  function close() {
    const hadFocus = form.contains(document.activeElement);
    writeStored("name.offered", model.account.id);
    form.hidden = true;
    offered = false;
    notice.review();
    show();
    if (hadFocus) button.focus();
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    if (!input.value.trim()) return close();
    if (saving) return;
    saving = true;
    try {
      await api("PATCH", "me", { name: input.value }, { retry: true });
      close();
    } catch (error) {
      const refused = input.value;
      notice.show(explain(error), { holds: () => !form.hidden && input.value === refused });
      input.focus();
    }
    saving = false;
  }

  /** Someone who bets or waits, and types nothing, has skipped the offer. */
  function withdrawOffer() {
    if (offered && !input.value && !form.contains(document.activeElement)) close();
  }
  setTimeout(withdrawOffer, OFFERED_MS);

  function show() {
    if (model.slip.moves || model.account.named) withdrawOffer();
    write(name, model.account.name);
    write(skip, t(model.account.named ? "table.name.cancel" : "table.name.skip"));
    set(input, { placeholder: t("table.name.hint", { name: model.account.name }) });
    set(button, { hidden: !form.hidden });
  }

  return { elements: [button, form], show };
}
