import { icon } from "../art/icons.js";
import { el, loadStyles } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { launch } from "../lib/launch.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * Loads a sheet's words and styles, and gives the element to build it in.
 * @param {HTMLElement} body
 * @param {string} area of words
 * @param {string} [styles] a file of its own, under sheets/
 */
export async function prepareSheet(body, area, styles) {
  await Promise.all([
    loadWords(area),
    loadStyles("parts/parts.css"),
    styles && loadStyles(`sheets/${styles}`),
  ]);
  return body.appendChild(el("div", { class: "content" }));
}

/** @param {string} title @param {...(Child | Child[])} children */
export function section(title, ...children) {
  return el("section", { class: "stack" }, el("h3", {}, title), ...children);
}

/** @param {string} title @param {...(Child | Child[])} children */
export function fold(title, ...children) {
  const summary = el("summary", {}, el("h3", {}, title), icon("more"));
  return el("details", { class: "fold" }, summary, el("div", { class: "stack" }, ...children));
}

/** @param {...Child} children */
export function aside(...children) {
  return el("p", { class: "aside-text" }, ...children);
}

/** @param {Child[]} items false ones are left out */
export function bulletList(items) {
  const kept = items.filter(Boolean).map((item) => el("li", {}, item));
  return el("ul", { class: "bullets" }, kept);
}

/**
 * Each row of the table is a name and then figures.
 * @param {string[]} headings
 * @param {(Child | Child[])[][]} rows
 */
export function figuresTable([first, ...others], rows) {
  const headings = others.map((text) => el("th", { scope: "col", class: "figure" }, text));
  const lines = rows.map(([name, ...figures]) => {
    const cells = figures.map((figure) => el("td", { class: "figure" }, figure));
    return el("tr", {}, el("th", { scope: "row" }, name), cells);
  });
  return el(
    "table",
    { class: "data-table" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, first), headings)),
    el("tbody", {}, lines),
  );
}

/** @param {([label: string, value: Child] | false)[]} pairs */
export function definitionList(pairs, kind = "") {
  const items = pairs.map(
    (pair) => pair && el("div", {}, el("dt", {}, pair[0]), el("dd", {}, pair[1])),
  );
  return el("dl", { class: `definitions ${kind}` }, items);
}

/** @param {string} text @param {"" | "good" | "warning" | "bad"} [tone] */
export function badge(text, tone = "") {
  return el("span", { class: `badge ${tone}` }, text);
}

/** @param {string} text @param {"good" | "warning" | "bad"} tone @param {...Child} more */
export function callout(text, tone, ...more) {
  const words = el("div", {}, el("p", {}, text), ...more);
  const sign = icon(tone === "good" ? "check" : "warning");
  return el("div", { class: `callout ${tone}` }, sign, words);
}

/** @param {string} label @param {string} path under /api/v1/ @param {string} file */
export function download(label, path, file) {
  const href = `/api/v1/${path}`;
  if (launch) return launch.downloadButton(label, href, file);
  return el("a", { class: "button", href, download: file }, icon("download"), label);
}
