from django.urls import include, path

from boxcars import assets, errors
from boxcars.health import health
from boxcars.rules_page import rules

urlpatterns = [
    path("", include("campaigns.urls")),
    path("", include("accounts.urls")),
    path("rules/", rules, name="rules"),
    path("health/", health, name="health"),
    path("static/<slug:version>/<path:name>", assets.serve, name="static"),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
