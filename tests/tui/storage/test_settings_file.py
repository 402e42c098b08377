import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.table.pace import Pace
from tui.storage.settings import Settings
from tui.storage.settings_file import load, save
from tui.storage.toml_file import BadFile
from tui.text.files import file_error

FIXTURE = Path(__file__).parents[2] / "fixtures/version-1/config/settings.toml"
KEYS = {"draw": ("f2",), "left": ("comma", "left"), "tip": ("v",), "scores": ("p",)}
CHOSEN = Settings("Zoë", Pace.FAST, "color-blind", True, False, False, "number", KEYS)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_the_first_versions_file_still_opens():
    assert load(FIXTURE) == CHOSEN


def test_what_is_saved_is_loaded(tmp_path):
    path = tmp_path / "new" / "settings.toml"
    odd = replace(CHOSEN, name='"a" = True # \\')
    save(path, Settings(), odd)
    assert load(path) == odd


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.upper().replace("ZOË", "Zoë"),
        lambda text: text.replace("hand_order", "hand-order").replace("color-blind", "color_blind"),
        lambda text: text.replace("true", "Yes").replace('"fast"', "fast # quick").replace("comma", ","),
    ],
)
def test_spelling_makes_no_difference_to_reading_or_writing(path, respell):
    path.write_bytes(respell(FIXTURE.read_text("utf-8")).encode())
    assert load(path) == CHOSEN
    changed = replace(CHOSEN, hand_order="drawn", keys={"draw": ("f3",)})
    save(path, CHOSEN, changed)
    assert load(path) == changed


@pytest.mark.parametrize(
    ("login", "name"), [("ada", "ada"), ("a" * 21, "Player"), ("\x07", "Player"), ("you", "Player")]
)
def test_the_name_starts_as_the_login_name(path, monkeypatch, login, name):
    monkeypatch.setenv("LOGNAME", login)
    assert load(path).name == name
    assert not path.exists()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'theme = "pink"', "theme cannot be 'pink'; use dark, light, high-contrast or color-blind"),
        (b"bel = true", "no option 'bel' (did you mean bell?); the options are name, pace"),
        (b'name = ""', "name cannot be ''; use 1 to 20"),
        (b"name = [1]", "name cannot be '[1]'"),
        (b"bell = true\nBell = false", "bell is given twice"),
        (b"keys = 3", "use a [keys] section"),
        (b'[keys]\nquit = "z"', "no option 'keys.quit'; the options are left, right"),
        (b'[keys]\ndraw = "t"', "keys.draw cannot be 't', which is the key of tip"),
        (b'[keys]\ndraw = "esc"', "which is the key of back"),
        (b'[keys]\ndraw = "zz"', "keys.draw cannot be 'zz'; use one character"),
        (b"[keys]\ndraw = []", "keys.draw cannot be '[]'"),
        (b'\nname = "Ada', "write each option once"),
        (b"bell = " + b"[" * 5000, "nested too deeply"),
        ("bell = true".encode("utf-16"), "save it as UTF-8"),
        (b"#" * (2**16 + 1), "at most 64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_and_the_file_is_never_overwritten(path, data, words):
    path.write_bytes(data)
    for attempt in lambda: load(path), lambda: save(path, Settings(), CHOSEN):
        with pytest.raises(BadFile) as caught:
            attempt()
        assert file_error(caught.value).startswith(f"{path}: ")
        assert words in file_error(caught.value)
    assert path.read_bytes() == data


def test_a_write_keeps_comments_and_what_was_changed_meanwhile(path):
    path.write_text('# mine\nTheme = "light"  # easier\n\n[keys]\ntip = "f5"\n')
    save(path, Settings(), Settings(theme="high-contrast", bell=False, keys={"draw": ("z",)}))
    assert path.read_text() == (
        '# mine\nTheme = "high-contrast"  # easier\nbell = false\n\n[keys]\ntip = "f5"\ndraw = ["z"]\n'
    )
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "text", ['keys = {draw = "z", tip = "f3"}', 'keys.draw = "z"\nbell = false\nkeys.tip = "f3"']
)
@pytest.mark.parametrize("keys", [{}, {"uno": ("f4",)}])
def test_keys_can_be_changed_in_any_form_that_toml_allows(path, text, keys):
    path.write_text(text)
    new = replace(load(path), keys=keys)
    save(path, load(path), new)
    assert load(path) == new


def test_a_key_that_another_copy_has_since_taken_is_not_written(path):
    path.write_text('[keys]\ntip = "z"\n')
    with pytest.raises(BadFile):
        save(path, Settings(), Settings(keys={"draw": ("z",)}))
    assert load(path).keys == {"tip": ("z",)}


def test_a_link_stays_a_link(path, tmp_path):
    (tmp_path / "dotfile").touch()
    path.symlink_to(tmp_path / "dotfile")
    save(path, Settings(), Settings(bell=False))
    assert path.is_symlink()
    assert (tmp_path / "dotfile").read_text() == "bell = false\n"


def test_with_no_file_no_toml_or_network_library_is_imported():
    code = (
        "import sys, tui.cli.play, tui.home.screen, tui.local.games, tui.storage.saved_games;"
        "tui.cli.make_context(None, None, None);"
        "print({'tomllib', 'tomlkit', 'httpx', 'aiohttp', 'zeroconf'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("stored", "name"), [("You", "ada"), ("Pixel (bot)", "ada"), ("\u3164", "ada"), ("Bo\u2800", "Bo")]
)
def test_a_name_that_only_the_first_version_allowed_spoils_nothing(path, monkeypatch, stored, name):
    monkeypatch.setenv("LOGNAME", "ada")
    path.write_text(f'name = "{stored}"\nbell = false\n', encoding="utf-8")
    assert load(path) == Settings(name=name, bell=False)
