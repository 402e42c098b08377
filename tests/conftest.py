import os

import pytest

# Before Textual is imported. NO_COLOR would fail every snapshot.
os.environ["TEXTUAL_FPS"] = "240"
os.environ.pop("NO_COLOR", None)
os.environ["OMP_NUM_THREADS"] = "1"  # numpy's threads crawl when every core is running tests
os.environ["LANGUAGE"] = "en"  # it decides between keyboard layouts


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test, and no process that one starts, sees the settings or records of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    for kind in "CONFIG", "DATA", "STATE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
