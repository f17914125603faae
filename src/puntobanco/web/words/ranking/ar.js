// These words are model-translated from en.js.

export default {
  leaderboard: "الترتيب",
  podium: "المراكز الثلاثة الأولى",
  cut: "خط التأهل: أول {count}",
  nobody_below: "لا أحد تحت خط التأهل بعد. يتأهل أول {count} وكل من يتعادل معهم.",
  more: "{count} غيرهم",
  others: "وآخرون",
  you: "أنت",
  out: "خرج",
  prize: "الجائزة {prize}",
  prize_each: "{prize} لكل فائز",
};
