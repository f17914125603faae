// Words of the TV page, in Arabic. Model-translated.

export default {
  choose: "اختر طاولة لعرضها",
  join: "امسح الرمز لتلعب",
  qr: "رمز QR للعنوان {url}",
  credits: "رصيد للّعب فقط",
  needs_code: "اطلب رمز الغرفة",
  only_here: "يعمل هذا العنوان على هذا الحاسوب فقط",
  standings: "الترتيب",
  no_standings: "لم تُلعب أي جولة بعد",
};
