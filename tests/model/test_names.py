"""What a name may be, when two are the same, and which pass for someone else."""

import pytest

from puntobanco.model.names import is_same, tidy_name
from puntobanco.rules.errors import BadInput
from puntobanco.service.accounts.reserved_names import passes_for_guest, passes_for_staff

REAL_NAMES = [
    *("Ελένη Κ.", "Ἀθηνᾷ", "Анна", "Nguyễn Thị", "O’Brien", "Gal·la", "Işık", "x_9", "x" * 24),
    *("प्रिया", "श्रीनिवास", "น้ำผึ้ง", "ຄຳ", "தமிழ்ச்செல்வி", "ကျော်လျှို့", "សុខ", "བསྟན་འཛིན", "ಲೋಕೇಶ್"),
    *("علی\u200cرضا", "مُحَمَّد", "محـــمد", "ශ්\u200dරී", "ג׳ורג׳", "ሰላም"),
    *("李", "민", "葛\U000e0100城", "ジョン・スミス", "佐々木"),
]
STAFF = ["Ann", "Dealer 1", "Ελένη", "Ian Bell", "علي"]


@pytest.mark.parametrize("name", REAL_NAMES, ids=ascii)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert tidy_name(name) == name
    assert not passes_for_staff(name, [])


def test_spacing_form_and_direction_marks_are_tidied():
    typed = " Ａｄａ\u00a0 L. ", "Rene\u0301", "\u200fسارة\u200e"
    assert list(map(tidy_name, typed)) == ["Ada L.", "René", "سارة"]


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "x", "x" * 25, "__", "-Ada", "=1+1", "<b>Ada</b>", "Ada 🂡", "a\nb", "a\0b"),
        *("\u3164\u3164", "Ada\u3164", "\uffa0\uffa0", "ـــ", "\u200d\u200d", "x\ufe0f", "\u2800a"),
        *(
            "a\u202eb",
            "a\u00adb",
            "a\ud800",
            "\u0301ab",
            "ab \u0301",
            "a\u20ddb",
            "ab" + "\u200d" * 50,
        ),
        *("Za\u0301\u0301", "Za\u0300\u0301\u0302\u0303", "กก\u0e49\u200d\u0e49"),
    ],
    ids=ascii,
)
def test_a_name_of_the_wrong_form_is_refused(name):
    with pytest.raises(BadInput):
        tidy_name(name)


def test_names_are_the_same_in_any_case_or_form():
    same = [
        *(("ΜΑΡΙΑ", "Μαρία"), ("ΜΑΪΟΣ", "Μάιος"), ("STRASSE", "Straße"), ("IŞIK", "Işık")),
        *(("İpek", "ipek"), ("Rene\u0301", "RENÉ"), ("O’Brien", "o'brien"), ("𝐀𝐝𝐚", "ada")),
        *(("A\u200dda\ufe0f", "Ada"), ("A \u200c da", "A da"), ("مُحـــمّد", "محمد")),
    ]
    different = [("Rene", "René"), ("राम", "रमा"), ("Майя", "Маия"), ("น้ำ", "นำ")]
    assert [pair for pair in same + different if is_same(*pair)] == same


def test_roles_and_look_alikes_pass_for_staff():
    passing = [
        *("Dealer", "Dealer2", "the ADMIN", "TheDealer", "ADMINBob", "x_staff_x", "Croupier Joe"),
        *("Dea1er", "DeaIer", "D.e.a.l.e.r", "Ádmin", "Adrnin", "Аdmin", "ЅТАFF", "Ad\u200dmin"),
        *("ΝΤΙΛΕΡ", "Ο Επόπτης", "διαχειριστης", "الموزّع", "مشـــرف 2", "ادمن", "管理Admin"),
        *("Аnn", "ΑΝΝ", "Ann.", "Änn", "EΛENH", "lan BeII", "علی"),
    ]
    innocent = [
        *("Stafford", "Badminton", "Falstaff", "Wheelerdealers", "Ahmad Min", "Anna", "Joann"),
        *("Ann Lee", "Анна", "Ελένα", "Ian", "سمير", "علياء"),
    ]
    assert [name for name in passing + innocent if passes_for_staff(name, STAFF)] == passing


def test_look_alikes_of_an_automatic_name_pass_for_a_guest():
    passing = [
        "Guest 1234",
        "GUEST7",
        "guest-12",
        "Guеst l234",
        "Guest ١٢٣٤",
        "Guest 12 34",
        "ضيف 12",
    ]
    innocent = ["Guest", "Guest Star", "Guesto", "Ada 1234", "1234"]
    assert [name for name in passing + innocent if passes_for_guest(name)] == passing
