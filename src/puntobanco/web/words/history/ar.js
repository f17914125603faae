// Words of the history. Model-translated from en.js.

export default {
  waiting: "تظهر جولاتك بعد كشف الأوراق على الطاولة…",
  empty: "ستظهر هنا كل جولة تراهن فيها.",
  bet: "الرهان",
  stake: "المبلغ",
  returned: "العائد",
  net: "الصافي",
  void: "أُعيدت كل الرهانات. السبب: {reason}",
  reversed: "كانت قد دُفعت، وعُكست نتيجتك البالغة {net}.",
  newer: "الأحدث",
  older: "الأقدم",
  download: "تنزيل الكل بصيغة CSV",
  note: "يشمل العائد مبلغ الرهان. والرصيد هو ما كان لديك عند انتهاء تلك الجولة.",
};
