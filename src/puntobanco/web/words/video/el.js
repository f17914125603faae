// These words are model-translated from en.js.

export default {
  live: "Ζωντανά",
  unmute: "Άνοιγμα του ήχου του ντίλερ",
  mute: "Κλείσιμο του ήχου του ντίλερ",
  show: "Άνοιγμα του βίντεο",
  hide: "Κλείσιμο του βίντεο",
};
