import pytest

from engine.table import look_alikes
from engine.table.denials import Denial, Denied
from engine.table.player_text import clean_name, is_clean_name, name_key, printable, same_name


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("\x1b[31mAda\x07", "[31mAda"),
        ("A\u202eda\u200d", "Ada"),
        (" Ada\r\n\tLovelace\u2028", "Ada Lovelace"),
        ("[b]Ada[/]", "[b]Ada[/]"),
        ("Zoe\u0308\udc80\x9b", "Zoë"),
        ("👍🏽❤\ufe0f", "👍❤"),
    ],
)
def test_text_comes_out_as_one_plain_line(typed, plain):
    assert printable(typed) == plain == printable(plain)


def test_a_name_may_fill_twenty_cells():
    assert [clean_name(name) for name in ("x" * 20, "界" * 10)] == ["x" * 20, "界" * 10]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("x" * 21, Denial.NAME_TOO_LONG),
        ("界" * 11, Denial.NAME_TOO_LONG),
        ("x" + "\u0316" * 200, Denial.NAME_TOO_LONG),
        (" \u200b", Denial.NAME_EMPTY),
        ("\u0316", Denial.NAME_EMPTY),
        ("\u0316 \u0316", Denial.NAME_EMPTY),
        *[(blank, Denial.NAME_EMPTY) for blank in ("\u3164", "\u2800 \u2800", "\u115f\u1160", "\uffa0")],
        *[
            (name, Denial.NAME_TAKEN)
            for name in ("You", "YOU:", "Yоu", "Y0u", "Ｙｏｕ", "You\u2800", "Nobody")
        ],
        *[
            (name, Denial.NAME_TAKEN)
            for name in ("Pixel (bot)", "Pixel[BOT]", "Pixel （bоt）", "Ada · owner")
        ],
        ("Pixel (hard bot)", Denial.NAME_TAKEN),
    ],
)
def test_a_name_is_refused(typed, why):
    with pytest.raises(Denied) as denied:
        clean_name(typed)
    assert denied.value.reason is why


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Ян",
            "Ζωή",
            "محمد",
            "שרה",
            "ராஜா",
            "प्रिया",
            "สมชาย",
            "민준",
            "さくら",
            "李 明",
            "Nguyễn",
            "O’Neil",
            "🃏",
        ),
        *("You Li", "Young", "Ada (Mum)", "Abbot", "Bot 1", "Host"),
    ],
)
def test_a_real_name_is_kept_as_it_is(name):
    assert clean_name(name) == name


def test_blank_fillers_are_spaces_or_nothing():
    assert clean_name("\u3164A\u034fda\u2800Lo\u2800") == "Ada Lo"


@pytest.mark.parametrize(
    "other", ["ADA", "Аda", "аdа", "Ada\u2800", "Ａｄａ", "𝐀𝐝𝐚", "Ⓐda", "A\u034fda", "Aԁa"]
)
def test_look_alikes_have_one_key(other):
    assert name_key(other) == name_key("Ada") and same_name(other, "Ada")


@pytest.mark.parametrize(
    "pair",
    [
        "Pixel PixeI",
        "Bolt B0lt",
        "Bob ВOB",
        "Hugo Нugo",
        "Nova Νova",
        "Нина нина",
        "Ian ian",
        "Zoë Zоё",
        "Ada Αda",
        "سارة ﺳﺎﺭﺓ",
        "Bolt Boןt",
    ],
)
def test_names_that_pass_for_each_other(pair):
    assert same_name(*pair.split())


@pytest.mark.parametrize(
    "pair",
    [
        "Ada Ana",
        "Rene René",
        "Ян Ан",
        "Ian Lan",
        "Marnie Mamie",
        "Lila Ilia",
        "Ира Ipa",
        "민준 민주",
        "はな ばな",
        "حسن حسين",
    ],
)
def test_names_that_really_differ(pair):
    assert not same_name(*pair.split())


def test_ascii_names_need_no_table(monkeypatch):
    monkeypatch.setattr(look_alikes, "_table", lambda: pytest.fail("loaded"))
    assert not same_name(clean_name("Grace Hopper"), "Margaret")


@pytest.mark.parametrize("name", ["You", "Pixel (bot)", "\u3164", "Ada\u2800"])
def test_a_name_that_the_first_version_stored_is_still_sound(name):
    assert is_clean_name(name)
