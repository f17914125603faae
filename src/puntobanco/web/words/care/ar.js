// These words are model-translated from en.js.

export default {
  time: "مدة اللعب",
  dismiss: "إخفاء",
  saved: "تم الحفظ.",

  missed: "أثناء غيابك",
  "missed.settled": "الجولة {number}: {result}. راهنت بمبلغ {staked} وعاد إليك {returned}.",
  "missed.corrected": "في النهاية، راهنت بمبلغ {staked} وعاد إليك {returned}.",
  "missed.void": "أُلغيت الجولة {number} ({reference}) وأُعيد إليك {staked}. السبب: {reason}",
  "missed.reversed":
    "أُلغيت الجولة {number} ({reference}) وأُلغيت معها نتيجتك ({net}). السبب: {reason}",
  "missed.more": {
    one: "وجولة أخرى.",
    two: "وجولتان أخريان.",
    few: "و{count} جولات أخرى.",
    many: "و{count} جولة أخرى.",
    other: "و{count} جولة أخرى.",
  },
  "refill.due": "رصيدك أقل من الحد الأدنى للرهان",
  "refill.chips":
    "لديك فيشات بقيمة {amount} على طاولة. لا تتاح إعادة التعبئة حتى تلعب بها أو تستردها:",

  reminder: "التذكير",
  "reminder.text": "تنبيه بمدة لعبك وصافي ربحك أو خسارتك. تنتهي الجلسة إذا غبت نصف ساعة.",
  "reminder.every": "المدة بين تذكير وآخر",
  never: "بلا تذكير",
  "reminder.save": "احفظ التذكير",
  "reminder.due": "مضى على لعبك {time}",
  "reminder.net": "صافي ربحك أو خسارتك في هذه المدة: {net}.",
  take_break: "خذ استراحة",

  limits: "حدود الخسارة",
  "limits.text":
    "تسري على كل الطاولات، وتُحتسب الرهانات القائمة خسارةً. يسري الحد الأشدّ فورًا، أما تخفيفه أو إلغاؤه فبعد 24 ساعة.",
  "limit.day": "خلال أي 24 ساعة",
  "limit.week": "خلال أي 7 أيام",
  "limit.month": "خلال أي 30 يومًا",
  "limit.none": "بلا حد",
  "limit.used": "استُهلك {used} من {limit}.",
  "limit.rises": "يرتفع إلى {limit} في {time}.",
  "limit.ends": "يُلغى في {time}.",
  "limits.save": "احفظ الحدود",

  length: "المدة",
  time_out: "استراحة مؤقتة",
  "time_out.text": "توقّف قصير عن الرهان بهذا الحساب.",
  "time_out.start": "ابدأ الاستراحة",
  "time_out.until": "أنت في استراحة حتى {time}.",
  self_exclusion: "الاستبعاد الذاتي",
  "self_exclusion.text":
    "يمنع الرهان بهذا الحساب أشهرًا أو سنوات. إن صعب عليك التوقف فتحدّث إلى من تثق به أو إلى خط مساعدة لمشكلات المقامرة.",
  "self_exclusion.start": "استبعدني",
  "self_exclusion.until": "استبعدت نفسك حتى {time}.",
  "away.warning":
    "لن تستطيع الرهان حتى {time}. يبدأ ذلك فورًا ولا يمكن لأحد إنهاؤه مبكرًا. تُعاد الفيشات غير المؤكّدة وتبقى الرهانات المؤكّدة قائمة.",
  "away.confirm": "نعم، امنعني من الرهان",
  "away.cancel": "إلغاء",
};
