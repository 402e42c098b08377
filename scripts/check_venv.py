"""Run by the Python of `.venv`, for the Makefile: prints why it must be made anew and fails, or passes."""

import re
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"


def fault() -> str | None:
    if sys.prefix == sys.base_prefix or not find_spec("pip"):
        return "it has no pip: it was left half made, or Python was upgraded"
    project, installed = ROOT / "pyproject.toml", VENV / ".play"
    if not installed.exists():
        return None  # make installs next
    game = find_spec("tui")
    if not (game and game.origin and Path(game.origin).resolve().is_relative_to(ROOT)):
        return "it was made for another folder"
    if not (VENV / "bin" / "uno").exists():
        return "the uno command is missing from it"
    if project.stat().st_mtime > installed.stat().st_mtime:
        return None  # make installs what is new
    for requirement in tomllib.loads(project.read_text(encoding="utf-8"))["project"]["dependencies"]:
        package = re.split(r"[^\w-]", requirement)[0]
        if not find_spec(package.replace("-", "_")):
            return f"{package} is missing from it"
    return None


if cause := fault():
    print(cause)
    sys.exit(1)
