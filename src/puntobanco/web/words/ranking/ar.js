// These words are model-translated from en.js.

export default {
  leaderboard: "الترتيب",
  podium: "المراكز الثلاثة الأولى",
  cut: "خط التأهل: أول {count}",
  nobody_below: "لا أحد تحت خط التأهل بعد. يتأهل أول {count} وكل من يتعادل معهم.",
  more: "{count} غيرهم",
  others: "وآخرون",
  you: "أنت",
  out: "خارج البطولة",
  prize: "الجائزة {prize}",
  prize_each: "{prize} لكل فائز",

  final: "الترتيب النهائي",
  off: "لا يوجد ترتيب في هذه القاعة الآن.",
  nobody: "لم تُلعب أي جولة بعد.",
  own_place: "مركزك: {place} من {count}",
  no_place: "العب جولة لتدخل الترتيب.",
  since: "صافي النتائج منذ {since}.",
  between: "صافي النتائج من {since} إلى {until}.",
  tables: "تُحتسب هذه الطاولات فقط: {tables}.",
};
