// These words are model-translated from en.js.

export default {
  live: "Ζωντανά",
  unmute: "Ενεργοποίηση του ήχου του ντίλερ",
  mute: "Σίγαση του ήχου του ντίλερ",
  show: "Ενεργοποίηση του βίντεο",
  hide: "Απενεργοποίηση του βίντεο",
};
