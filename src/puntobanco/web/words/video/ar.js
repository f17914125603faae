// Words of the dealer's picture, in Arabic. Model-translated.

export default {
  live: "مباشر",
  unmute: "تشغيل صوت الديلر",
  mute: "كتم صوت الديلر",
  show: "تشغيل الفيديو",
  hide: "إيقاف الفيديو",
};
