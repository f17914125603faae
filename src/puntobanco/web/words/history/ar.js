// These words are model-translated from en.js.

export default {
  waiting: "تظهر جولاتك بعد كشف الأوراق على الطاولة…",
  empty: "ستظهر هنا كل جولة تراهن فيها.",
  bet: "الرهان",
  stake: "المبلغ",
  returned: "العائد",
  void: "أُعيدت كل الرهانات. السبب: {reason}",
  reversed: "كانت قد دُفعت، فأُلغيت نتيجتك فيها ({net}).",
  corrected: "صُحّحت في {time}. السبب: {reason}",
  paid_as: "كانت قد دُفعت على أنها: {result}.",
  changed: "تغيّر عائدك من {before} إلى {after}.",
  unchanged: "لم يتغيّر عائدك.",
  newer: "الأحدث",
  older: "الأقدم",
  download: "تنزيل الكل بصيغة CSV",
  note:
    "العائد يشمل الرهان. كل رصيد هو ما كان لديك عند انتهاء تلك الجولة، بعد احتساب أي تصحيح أو إلغاء لاحق لها.",
  reference: "الرقم المرجعي",
  ask_staff: "للسؤال عن جولة، أعطِ الموظفين رقمها المرجعي واسمك هنا: {name}.",
  stack: "فيشات البطولة",
};
