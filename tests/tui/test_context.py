import pwd
from pathlib import Path
from types import SimpleNamespace

from tui import context
from tui.context import Folders, user_folders


def test_macos_keeps_to_the_files_it_has_when_the_xdg_variables_point_elsewhere(monkeypatch):
    xdg = user_folders()
    monkeypatch.setattr(context, "sys", SimpleNamespace(platform="darwin"))
    assert user_folders() == xdg
    (library := Path.home() / "Library/Application Support/uno-tui").mkdir(parents=True)
    assert user_folders() == Folders(library, library)
    xdg.data.mkdir(parents=True)
    assert user_folders() == Folders(library, xdg.data)


def test_the_xdg_variables_are_enough_for_libraries_that_want_a_home(monkeypatch):
    monkeypatch.delenv("HOME")
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert user_folders().data == Path.home()
