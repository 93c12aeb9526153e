import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import psutil

from tests.servers import Server


@asynccontextmanager
async def watching_memory(server: Server) -> AsyncIterator[list[float]]:
    """The server process's resident megabytes: at the start, and then 20 times a second."""
    process = psutil.Process(server.pid)
    readings = [process.memory_info().rss / 1e6]

    async def watch() -> None:
        while True:
            await asyncio.sleep(0.05)
            readings.append(process.memory_info().rss / 1e6)

    watcher = asyncio.create_task(watch())
    try:
        yield readings
    finally:
        watcher.cancel()
        readings.append(process.memory_info().rss / 1e6)
