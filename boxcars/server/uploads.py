"""Taking in a request's body on the event loop, so that no thread waits for a client."""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from boxcars.server.asgi import Receive, Scope, header
from boxcars.server.replies import CHUNK, Rejected

MAX_BODY = 1_200_000
PATIENCE = 30.0
SLOWEST_BYTES_A_SECOND = 1000


def declared_size(scope: Scope) -> int:
    # The parser has checked that it is a number, but allows it any number of leading zeros.
    return int(header(scope, b"content-length").lstrip(b"0") or 0)


def spool() -> IO[bytes]:
    return SpooledTemporaryFile(CHUNK)


async def take_body(scope: Scope, receive: Receive, body: IO[bytes], most: int) -> None:
    _check(declared_size(scope), most)
    clock = asyncio.get_running_loop().time
    began, more = clock(), True
    while more:
        try:
            async with asyncio.timeout_at(PATIENCE + min(clock(), began + body.tell() / SLOWEST_BYTES_A_SECOND)):
                message = await receive()
        except TimeoutError:
            raise Rejected(408, "The upload stalled. Check your connection and try again.") from None
        if message["type"] == "http.disconnect":
            raise Rejected(400, "The upload was cut short.")
        _check(body.tell() + len(message["body"]), most)
        body.write(message["body"])
        more = message["more_body"]
    body.flush()


def _check(size: int, most: int) -> None:
    if size > most:
        raise Rejected(413, f"That is too large to send. The most is {most / 1_000_000:g} MB.")
