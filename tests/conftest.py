import gc
import os
from pathlib import Path
from tempfile import mkdtemp

import pytest

# Before Textual is imported. NO_COLOR would fail every snapshot.
os.environ["TEXTUAL_FPS"] = "240"
os.environ.pop("NO_COLOR", None)
os.environ["OMP_NUM_THREADS"] = "1"  # numpy's threads crawl when every core is running tests
os.environ["LANGUAGE"] = "en"  # it decides between keyboard layouts


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a timer or another process."""
    return (yield) + 1


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests, which every full collection would go through


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from the tests' other folders, all of which pytest lists whenever it makes one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def own_folders(homes, monkeypatch):
    """No test, and no process that one starts, sees the settings or records of whoever runs it."""
    home = Path(mkdtemp(dir=homes))
    monkeypatch.setenv("HOME", str(home))
    for kind in "CONFIG", "DATA", "STATE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
