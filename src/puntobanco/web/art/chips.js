import { el, svg } from "../lib/dom.js";
import { locale } from "../lib/i18n.js";

/** Each row, highest first, is a value in cents and the colours of its clay and its inserts. */
const CLAYS = /** @type {const} */ ([
  [1000_00, "#d99a1c", "#3a2506"],
  [500_00, "#6a35a3", "#f4e9ff"],
  [100_00, "#1d1d24", "#e9d9a8"],
  [25_00, "#14824a", "#f2fbef"],
  [5_00, "#c22433", "#fff3ea"],
  [1_00, "#e9e5da", "#2c5cb0"],
]);

const TALLEST_STACK = 6;
const COMPACT_FROM = 10_000_00;

/**
 * The chip is seen from above. Give it a width in CSS.
 * @param {number} cents
 * @param {string} [label] its value, unless another is given
 */
export function chip(cents, label = figure(cents)) {
  const [, clay, insert] = CLAYS.find(([value]) => value <= cents) ?? CLAYS[CLAYS.length - 1];
  /** @param {number} r @param {import("../lib/dom.js").Attributes} paint */
  const ring = (r, paint) => svg("circle", { r, fill: "none", pathLength: 120, ...paint });
  const size = [38, 38, 34, 27, 22, 19][label.length] ?? 15;
  return svg(
    "svg",
    { class: "chip", viewBox: "-50 -50 100 100", "aria-hidden": true },
    ring(50, { fill: clay }),
    ring(44, {
      stroke: insert,
      "stroke-width": 12,
      "stroke-dasharray": "8 12",
      "stroke-dashoffset": 14,
    }),
    ring(44, {
      stroke: clay,
      "stroke-width": 12,
      "stroke-dasharray": "1.6 18.4",
      "stroke-dashoffset": 10.8,
    }),
    ring(49.2, { stroke: "#0005", "stroke-width": 1.6 }),
    ring(35, { stroke: insert, "stroke-width": 1.4, "stroke-dasharray": "2 2", opacity: 0.8 }),
    svg("path", { d: "M-47-10A48 48 0 0 1 30-37 70 70 0 0 0-47-10z", fill: "#fff3" }),
    svg(
      "g",
      { class: "chip-inlay" },
      ring(30.5, { fill: "#fbf6e7", stroke: "#b8933f", "stroke-width": 1.8 }),
      svg(
        "text",
        { y: size * 0.355, "font-size": size, "text-anchor": "middle", fill: "#1c1b24" },
        label,
      ),
    ),
  );
}

/** @param {number} cents */
function figure(cents) {
  if (cents >= COMPACT_FROM) {
    // Three digits fit on a chip. The rest are cut, so that it never shows more than is there.
    const shown = cents - (cents % 10 ** (String(cents).length - 3));
    return (shown / 100).toLocaleString(locale, { notation: "compact", maximumFractionDigits: 2 });
  }
  const places = cents % 100 ? 2 : 0;
  return (cents / 100).toLocaleString(locale, {
    useGrouping: false,
    minimumFractionDigits: places,
  });
}

/** The highest chip lies on top of the stack, and shows the sum. @param {number} cents */
export function chipStack(cents) {
  /** @type {number[]} */
  const values = [];
  let rest = cents;
  for (const [value] of CLAYS) {
    for (; rest >= value && values.length < TALLEST_STACK; rest -= value) values.unshift(value);
  }
  if (!values.length) values.push(cents);
  const chips = values.map((value, level) => {
    const face = chip(value, level === values.length - 1 ? figure(cents) : "");
    return el("span", { "--level": level }, face);
  });
  return el("span", { class: "chip-stack", "aria-hidden": true }, chips);
}
