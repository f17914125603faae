// These words are model-translated from en.js.

export default {
  message: "رسالة",
  send: "إرسال",
  show: "إظهار الدردشة",
  empty: "لم يكتب أحد شيئًا بعد.",
  hidden: "الدردشة مخفية على هذا الجهاز.",
  hide: "إخفاء {name}",
  unhide: "إظهار {name}",
  mute: "كتم {name} عند الجميع",
  unmute: "إلغاء كتم {name}",
};
