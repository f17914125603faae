// These words are model-translated from en.js.

export default {
  choose: "اختر طاولة لعرضها",
  join: "امسح الرمز لتلعب",
  qr: "رمز QR للعنوان {url}",
  credits: "رصيد افتراضي فقط",
  needs_code: "اطلب رمز القاعة",
  private: "هذه القاعة خاصة",
  code_is_shown: "يُضاف رمزها إلى رمز QR، فيستطيع الدخول كل من يرى هذه الشاشة.",
  code: "رمز القاعة أو الدعوة",
  use_code: "استخدم هذا الرمز",
  add_code: "للمضيف: أضف الرمز",
  change_code: "للمضيف: هذا الرمز غير صالح",
  wrong_code: "هذا الرمز خاطئ أو انتهت صلاحيته.",
  only_here: "يعمل هذا العنوان على هذا الحاسوب فقط",
  voided: "أُلغيت الجولة {number}: {reason}",
  standings: "الترتيب",
};
