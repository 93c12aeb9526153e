from django.http import HttpRequest, HttpResponseBase

from accounts.middleware import Handler

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def policies(get_response: Handler) -> Handler:
    """No inline script, nothing from another host, and no page left in a shared browser's cache."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Content-Security-Policy"] = CONTENT_POLICY
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
