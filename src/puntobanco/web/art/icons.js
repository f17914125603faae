// The icons are lines on a 24-unit grid. They take the colour of the text around them.

import { svg } from "../lib/dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5l5 4v-13l-5 4z";
const CAMERA = "M3 7h12v10H3zM15 11l6-3.5v9L15 13";

const ICONS = {
  account: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-7 14-7 15 0",
  back: "M14.5 5.5 8 12l6.5 6.5",
  care: "M12 20C-3 10 7 .5 12 8c5-7.5 15 2 0 12z",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clear: "M5 7h14M9.5 7V4.5h5V7M7 7l1 12.5h8L17 7M10.5 11v5m3-5v5",
  close: "m6 6 12 12M18 6 6 18",
  coins: `${RING}M12 8v8m-4-4h8`,
  double: "m3.5 10.5 6 7m0-7-6 7M13.5 9c0-4.5 7-4.5 7 0 0 3.5-7 4.5-7 8.5h7",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  exit: "M13 4H5v16h8M10 12h10.5M17 8.5l3.5 3.5-3.5 3.5",
  fairness: "M12 3 5 6v6c0 4.5 3 7.5 7 9 4-1.5 7-4.5 7-9V6zm-3 9 2.2 2.2L15 10",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  help: `${RING}M9.3 9.7c0-3.6 5.4-3.6 5.4 0 0 2-2.7 2-2.7 4M12 16.8v.1`,
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.3l3 1.7",
  install: "M7 3h10v18H7zM12 8v6m-3-3h6M11 18h2",
  jackpot: "M7 4h10l4 5.5L12 20 3 9.5zM3 9.5h18M10 4 8.5 9.5 12 20l3.5-10.5L14 4",
  limits: "M5 4h14M5 20h14M12 7.5v9M9.5 10 12 7.5l2.5 2.5m-5 4 2.5 2.5 2.5-2.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "m6.5 14.5 5.5-5.5 5.5 5.5",
  mute: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  odds: "M18 5 6 19M7.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm9 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  players:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19c.5-6 11.5-6 12 0M15.5 5.3c3.5 1 3.5 5 0 5.8M17.5 14.5c2 .7 3.2 2.2 3.5 4.5",
  rebet: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  roads: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16m5.4-16v16",
  send: "M4 12 20 5l-5 15-3.5-6.5zM11.5 13.5 20 5",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sound: `${SPEAKER}M16 9c1.5 1.5 1.5 4.5 0 6m2.5-8.5c3 3 3 8 0 11`,
  standings: "M9 20V6h6v14M9 11H3.5v9h17v-6H15",
  tables: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  tournament: "M6 21V4m0 1c5-3 7 3 13 0v9c-6 3-8-3-13 0",
  trophy: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 4.5 4 5m8.5-5H20c0 3.5-1.5 4.5-4 5M12 14v5.5M8.5 20h7",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  video: CAMERA,
  videoOff: `${CAMERA}M3 3l17 18`,
  warning: "M12 4 3 19.5h18zM12 10v4.5m0 2.5v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
