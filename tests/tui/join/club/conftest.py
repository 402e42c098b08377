import pytest

from net.club import overviews
from tests.net.lan import Lan


@pytest.fixture
async def lan(tmp_path, monkeypatch):
    monkeypatch.setattr(overviews, "PAUSE_SECONDS", 0.01)
    async with Lan(tmp_path) as lan:
        await lan.serve()
        yield lan
