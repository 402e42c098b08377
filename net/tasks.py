"""Work that runs in the background. The event loop holds only a weak reference to a task."""

import asyncio
from collections.abc import Coroutine
from typing import Any

Tasks = set[asyncio.Task[None]]


def start_task(work: Coroutine[Any, Any, None], among: Tasks) -> asyncio.Task[None]:
    """It is kept in `among` until it is done."""
    among.add(task := asyncio.create_task(work))
    task.add_done_callback(among.discard)
    return task
