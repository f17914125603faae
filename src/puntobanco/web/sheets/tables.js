// This sheet lists the room's tables, so that the player can move to one without the lobby.

import { icon } from "../art/icons.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressOf } from "../lib/launch.js";
import { loadTableList, tableList } from "../parts/table-list.js";

/** @param {HTMLElement} body @param {import("../lib/context.js").Context} context */
export async function mount(body, context) {
  await loadTableList();
  const here = context.state.table;
  const head = el("div", { class: "table-list-head", hidden: true });
  const href = addressOf(here && here.mode !== "solo" ? `/multi/${here.id}` : "/multi");
  fill(head, el("a", { class: "button", href }, icon("tables"), t("tables.multi")));

  const list = tableList(context, {
    control: ({ id }) =>
      id === here?.id
        ? el("button", { "aria-current": "page", onclick: context.closeSheet })
        : el("a", { href: addressOf(`/table/${id}`) }),
    shown: (id) => (id === here?.id ? context.state : null),
    mark: t("tables.here"),
    onListed: (tables) => (head.hidden = tables.filter(({ mode }) => mode !== "solo").length < 2),
  });
  fill(body, head, list.element);
  return list.stop;
}
