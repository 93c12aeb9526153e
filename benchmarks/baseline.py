"""The unit of time: the least that a signed-in Django page can cost.

Stock middleware, a session in SQLite and a one-line template, served by one gunicorn worker.
"""

import secrets
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.urls import URLPattern, path

GREETING = "Signed in as guest"
STOCK_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

urlpatterns: list[URLPattern] = []


@contextmanager
def serving() -> Iterator[int]:
    """Yields the port. `/enter/` signs a browser in, and `/` is the page to time."""
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        options = ["--bind", f"fd://{listener.fileno()}", "--log-level", "error"]
        command = [sys.executable, "-m", "gunicorn", *options, f"{__name__}:application({folder!r})"]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as gunicorn:
            try:
                yield listener.getsockname()[1]
            finally:
                gunicorn.terminate()


def application(folder: str) -> Callable[..., Any]:
    """Runs in gunicorn's worker."""
    settings.configure(
        ALLOWED_HOSTS=["127.0.0.1"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder}/unit.sqlite3"}},
        INSTALLED_APPS=[
            "django.contrib.auth",
            "django.contrib.contenttypes",
            "django.contrib.messages",
            "django.contrib.sessions",
        ],
        MIDDLEWARE=STOCK_MIDDLEWARE,
        ROOT_URLCONF=__name__,
        SECRET_KEY=secrets.token_urlsafe(40),
    )
    handler = get_wsgi_application()
    call_command("migrate", verbosity=0)
    urlpatterns.extend(_routes())
    return handler


def _routes() -> list[URLPattern]:
    from django.contrib import auth
    from django.contrib.auth.decorators import login_required

    template = Engine().from_string("<!doctype html><title>Unit</title><p>Signed in as {{ who }}</p>")

    def greet(request: HttpRequest) -> HttpResponse:
        return HttpResponse(template.render(Context({"who": request.user.get_username()})))

    def enter(request: HttpRequest) -> HttpResponse:
        auth.login(request, auth.get_user_model().objects.create(username="guest"))
        return greet(request)

    return [path("", login_required(greet)), path("enter/", enter)]
