from collections.abc import Callable
from datetime import date

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]


def renew_sign_in(get_response: Handler) -> Handler:
    """A sign-in lasts a year from its last use. Touching it once a day spares a write on every request."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        session, today = request.session, date.today().toordinal()
        if session.accessed and SESSION_KEY in session and session.get("used") != today:
            session["used"] = today
        return response

    return middleware
