import pytest

from tests.net.lan import Lan


@pytest.fixture
async def lan(tmp_path):
    async with Lan(tmp_path) as lan:
        yield lan
