"""The ASGI application. Only the event loop waits on a client, and only a lane's threads run Django."""

import asyncio
import logging
from concurrent.futures import Executor

from django.db import InterfaceError, OperationalError

from boxcars.errors import UNSTORED
from boxcars.server import handler, lanes, live, uploads
from boxcars.server.asgi import Receive, Scope, Send
from boxcars.server.protocols import HEAD_TOO_LONG, MAX_HEAD
from boxcars.server.replies import Rejected, Reply
from campaigns.files.load import MAX_BYTES

logger = logging.getLogger(__name__)

# Each holds a temporary file for as long as its client takes.
MAX_TRANSFERS = 32
_transfers = asyncio.Semaphore(MAX_TRANSFERS)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await live.serve(scope, receive, send)
        return
    lane = lanes.lane_for(scope["method"], scope["path"], scope["query_string"])
    if lane is not lanes.FILES:
        await (await _reply(scope, receive, lane)).send(send)
    elif _transfers.locked():
        await Rejected(503, "The server is busy with other people's files. Try again in a minute.").reply.send(send)
    else:
        async with _transfers:
            await (await _reply(scope, receive, lane)).send(send)


async def _reply(scope: Scope, receive: Receive, lane: Executor) -> Reply:
    try:
        _check_head(scope)
        with uploads.spool() as body:
            await uploads.take_body(scope, receive, body, await _allowance(scope))
            return await asyncio.get_running_loop().run_in_executor(lane, handler.answer, scope, body)
    except Rejected as rejected:
        return rejected.reply
    except (OSError, OperationalError, InterfaceError) as error:
        logger.error("A file could not be written: %s", error)
        return Rejected(503, UNSTORED).reply


def _check_head(scope: Scope) -> None:
    headers = sum(len(name) + len(value) for name, value in scope["headers"])
    if len(scope["raw_path"]) + len(scope["query_string"]) + headers > MAX_HEAD:
        raise Rejected(431, HEAD_TOO_LONG)


async def _allowance(scope: Scope) -> int:
    """Only someone who may open the import page may fill the disk with a campaign's file."""
    if scope["method"] != "POST" or scope["path"] != lanes.IMPORT:
        return uploads.MAX_BODY
    page = await asyncio.get_running_loop().run_in_executor(lanes.READS, handler.ask, scope)
    return MAX_BYTES if page.status_code == 200 else uploads.MAX_BODY
