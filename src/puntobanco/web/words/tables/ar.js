// These words are model-translated from en.js.

export default {
  "group.dealer": "مع ديلر حقيقي",
  "group.dealer.text": "شخص يوزّع أوراقًا حقيقية.",
  "group.auto": "الطاولات الآلية",
  "group.auto.text": "الحاسوب يوزّع، والجميع يراهن على الأوراق نفسها.",
  "group.solo": "طاولة لك وحدك",
  "group.solo.text": "صندوق أوراق خاص بك، والعب على مهلك.",
  "kind.solo": "فردية، بلا مؤقّت",
  "kind.auto": "آلية",
  "kind.dealer": "ديلر حقيقي",
  at_table: "على الطاولة",
  ready: "ابدأ متى شئت",

  "pattern.streak": {
    one: "فاز {side} مرة واحدة",
    two: "فاز {side} مرتين على التوالي",
    few: "فاز {side} {count} مرات على التوالي",
    many: "فاز {side} {count} مرة على التوالي",
    other: "فاز {side} {count} مرة على التوالي",
  },
  "pattern.chop": {
    one: "تناوب الفوز في آخر جولة",
    two: "تناوب الفوز في آخر جولتين",
    few: "تناوب الفوز في آخر {count} جولات",
    many: "تناوب الفوز في آخر {count} جولة",
    other: "تناوب الفوز في آخر {count} جولة",
  },
  "pattern.twos": "جاءت آخر {count} انتصارات اثنين اثنين",
  "pattern.one_two": "جاءت آخر {count} انتصارات واحدًا واثنين بالتناوب",
  patterns_predict_nothing: "الأنماط تصف ما مضى، ولا تتنبّأ بشيء.",

  multi: "عدّة طاولات معًا",
  here: "أنت هنا",
  your_chips: "فيشاتك: {amount}",
};
