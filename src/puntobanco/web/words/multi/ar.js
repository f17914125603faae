// These words are model-translated from en.js.

export default {
  none: "لا توجد طاولات مشتركة في هذه القاعة",
  "none.text": "تلعب هنا على طاولة واحدة في كل مرة، تختارها من الردهة.",
  add: "أضف طاولة",
  change: "تبديل أو إزالة: {table}",
  replacing: "اختر طاولة بدلًا من {table}.",
  remove: "أزل هذه الطاولة",
  shown: "في هذه الصفحة",
  shown_already: "هذه الطاولة معروضة في الصفحة بالفعل.",
  chips_stay: "تبقى فيشاتك على طاولة {table}: {amount}.",
  side_bets: "رهانات جانبية: {amount}",
  confirmed: "تم التأكيد",
  clear_all: "امسح كل الطاولات",
};
