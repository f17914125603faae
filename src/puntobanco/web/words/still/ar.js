// These words are model-translated from en.js.

export default {
  title: "الطاولة لحظة تأكيد النتيجة",
  enlarge: "تكبير صورة الطاولة",
  zoom: "عرض بالحجم الكامل",
  kept: "تُحفظ حتى {time} على الأكثر.",
};
