// These words are model-translated from en.js.

export default {
  title: "الصفحة غير موجودة",
  advice: "لا يوجد شيء في هذا العنوان. ربما كان الرابط خاطئًا أو قديمًا.",
};
