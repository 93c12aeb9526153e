from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def shareable(request: HttpRequest, path: str) -> str:
    """A link that works on someone else's device, even when this browser came by 127.0.0.1."""
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1")
