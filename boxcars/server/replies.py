"""A response is finished on its thread. The event loop then sends it at the client's own pace."""

import zlib
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse

from boxcars.server.asgi import Send

CHUNK = 64 * 1024
# Anything smaller fits in a few packets as it is.
WORTH_COMPRESSING = 4000


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes | IO[bytes]

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        if isinstance(self.body, bytes):
            await send({"type": "http.response.body", "body": self.body})
            return
        with self.body:
            while chunk := self.body.read(CHUNK):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body"})


class Rejected(Exception):
    """A request that the server answers itself, in plain text."""

    def __init__(self, status: int, message: str) -> None:
        text = message.encode()
        headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"content-length", b"%d" % len(text))]
        self.reply = Reply(status, headers, text)


def finish(request: HttpRequest, response: HttpResponseBase) -> Reply:
    body: bytes | IO[bytes]
    if isinstance(response, HttpResponse):
        body = _content(request, response)
        size = len(body)
    else:
        assert isinstance(response, StreamingHttpResponse)
        body, size = _spooled(response)
    if response.status_code in (204, 304):
        del response["Content-Length"]
    else:
        response["Content-Length"] = size
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [(b"set-cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()]
    return Reply(response.status_code, headers, body)


def _content(request: HttpRequest, response: HttpResponse) -> bytes:
    content = response.content
    if (
        len(content) < WORTH_COMPRESSING
        or "Content-Encoding" in response
        or not response.get("Content-Type", "").startswith(("text/", "application/json", "image/svg"))
        or "gzip" not in request.META.get("HTTP_ACCEPT_ENCODING", "")
    ):
        return content
    # Django's own middleware compresses at level 6, which is too slow for every page.
    response["Content-Encoding"] = "gzip"
    response["Vary"] = ", ".join(filter(None, [response.get("Vary"), "Accept-Encoding"]))
    return zlib.compress(content, level=1, wbits=31)


def _spooled(response: StreamingHttpResponse) -> tuple[IO[bytes], int]:
    with ExitStack() as unless_finished:
        file = unless_finished.enter_context(TemporaryFile(buffering=CHUNK))
        file.writelines(response)
        size = file.tell()
        file.seek(0)
        unless_finished.pop_all()
    return file, size
