"""Running Django for one request, on whichever thread calls."""

from io import BytesIO
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponseBase

from boxcars.server.asgi import Scope
from boxcars.server.replies import Rejected, Reply, finish

_django = BaseHandler()
_django.load_middleware()


def answer(scope: Scope, body: IO[bytes]) -> Reply:
    request = _request(scope, body)
    response = _django.get_response(request)
    try:
        return finish(request, response)
    finally:
        response.close()


def ask(scope: Scope) -> HttpResponseBase:
    """What Django would say to an ordinary GET of this address, with these cookies."""
    scheme = "https" if scope["scheme"] in ("https", "wss") else "http"
    response = _django.get_response(_request(scope | {"method": "GET", "scheme": scheme}, BytesIO()))
    response.close()
    return response


def _request(scope: Scope, body: IO[bytes]) -> ASGIRequest:
    size = body.tell()
    body.seek(0)
    try:
        request = ASGIRequest(scope, body)
    except (ValueError, LookupError):
        raise Rejected(400, "That request is garbled.") from None
    # Django would decode with any of Python's codecs, and some yield text that cannot be stored.
    if (request.content_params or {}).get("charset", "utf-8").lower() not in ("utf-8", "utf8"):
        raise Rejected(415, "Send text as UTF-8.")
    request.META["CONTENT_LENGTH"] = str(size)
    return request
