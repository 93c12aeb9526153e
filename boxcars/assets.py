"""Static files, read once and served from memory, under a folder named for their content."""

import gzip
import hashlib
import mimetypes
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# Windows takes types from its registry, which is often wrong about these.
TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "webmanifest": "application/manifest+json"}


class Assets(NamedTuple):
    version: str
    plain: dict[str, bytes]
    packed: dict[str, bytes]


@cache
def assets() -> Assets:
    root = settings.ROOT / "static"
    plain = {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(root.rglob("*.*"))}
    # One request for all the style sheets, in the order of their names.
    plain["boxcars.css"] = b"".join(plain.pop(name) for name in list(plain) if name.startswith("css/"))
    plain["htmx.js"] = files("django_htmx").joinpath("static/django_htmx/htmx-2.min.js").read_bytes()
    version = hashlib.sha256(b"".join(plain.values())).hexdigest()[:10]
    return Assets(version, plain, {name: gzip.compress(content) for name, content in plain.items()})


def static(name: str) -> str:
    return f"/static/{assets().version}/{name}"


def modules() -> list[str]:
    return [static(name) for name in assets().plain if name.startswith("js/")]


@require_safe
def serve(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """An older version's address gets today's file, since a home screen keeps the address of its icon."""
    current, plain, packed = assets()
    if name not in plain:
        raise Http404
    headers = {
        "Content-Type": TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0],
        "Cache-Control": "public, max-age=31536000, immutable" if version == current else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(packed[name], headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(plain[name], headers=headers)
