// Words of the lobby, and the frame of its pages. Model-translated from en.js.

export default {
  welcome: "خذ مكانك على الطاولة",
  "promise.odds": "الاحتمالات الحقيقية لكل رهان",
  "promise.fairness": "خلط يمكنك التحقّق منه",
  jackpot: "الجائزة الكبرى التصاعدية",
  play_for_it: "العب الآن",
  prizes: "الجوائز والاحتمالات",

  live: "الطاولات المباشرة",
  "live.text": "الجميع يراهن على الأوراق نفسها.",
  solo: "طاولة لك وحدك",
  "solo.text": "صندوق أوراق خاص بك، وعلى مهلك.",
  "kind.solo": "فردية، بلا مؤقّت",
  "kind.auto": "ديلر آلي",
  "kind.dealer": "أوراق حقيقية",
  dealt_by: "الديلر: {name}",
  ready: "جاهزة متى شئت",

  guest: "ضيف",
  play_credits: "رصيد للّعب فقط، وليست له قيمة نقدية.",
  staff: "الموظفون",
  dealer_console: "لوحة الديلر",
  office: "الإدارة",

  private: "قاعة خاصة",
  "private.text": "أدخل الرمز الذي أعطاك إياه المضيف.",
  old_invitation: "هذه الدعوة غير صالحة. اطلب رمز القاعة من المضيف.",
  code: "رمز القاعة",
  enter: "دخول",
  wrong_code: "هذا ليس رمز هذه القاعة.",
  suspended: "رصيدك وسجلّك محفوظان. راجع موظفي القاعة.",
  unavailable: "تعذّر فتح القاعة",
  retry: "حاول مجددًا",
};
