import asyncio


async def test_the_port_stays_open_after_a_failed_accept(lan, monkeypatch):
    loop, failures = asyncio.get_running_loop(), [OSError(22, "The network name is no longer available")]
    accept = loop.sock_accept

    async def fail_once(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", fail_once)
    await lan.serve()
    assert (await lan.client("Ada").listing()).creates and not failures
