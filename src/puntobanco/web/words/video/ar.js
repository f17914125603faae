// These words are model-translated from en.js.

export default {
  live: "مباشر",
  unmute: "تشغيل صوت الديلر",
  mute: "كتم صوت الديلر",
  show: "تشغيل الفيديو",
  hide: "إيقاف الفيديو",
};
