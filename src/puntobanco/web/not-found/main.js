import { el, fill } from "../lib/dom.js";
import { loadWords, t } from "../lib/i18n.js";

await loadWords("not_found");
document.title = t("not_found.title");
fill(
  document.body,
  el(
    "main",
    { class: "stack" },
    el("img", { src: "/static/art/mark.svg", alt: "", width: 72, height: 72 }),
    el("h1", {}, t("not_found.title")),
    el("p", { class: "muted" }, t("not_found.advice")),
    el("a", { class: "button primary", href: "/" }, t("not_found.lobby")),
  ),
);
