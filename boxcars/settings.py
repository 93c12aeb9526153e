"""Settings. The environment variables are listed in docs/hosting.md."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
import platformdirs

# A wheel carries templates and static files inside this package. A checkout keeps them at its root.
_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA = Path(os.environ.get("BOXCARS_DATA") or platformdirs.user_data_path("boxcars", appauthor=False))
DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
_KEY = DATA / "secret-key"
if not _KEY.exists():
    _KEY.write_text(secrets.token_urlsafe(50))
SECRET_KEY = _KEY.read_text()

PUBLIC_URL = os.environ.get("BOXCARS_PUBLIC_URL", "").rstrip("/")
SIGN_UP_OPEN = True
RATE_LIMITS = True
ALLOWED_HOSTS = ["127.0.0.1", "localhost", urlsplit(PUBLIC_URL).hostname or "[::1]"]

DATABASES = {
    "default": dj_database_url.config()
    if os.environ.get("DATABASE_URL")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "boxcars.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "accounts",
    "sheets",
    "campaigns",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "boxcars.middleware.policies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.renew_sign_in",
    "boxcars.errors.Refusals",
]
ROOT_URLCONF = "boxcars.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ROOT / "templates"],
        "OPTIONS": {"environment": "boxcars.jinja.environment"},
    }
]

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [{"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}]
LOGIN_URL = "sign_in"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "boxcars.errors.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# Links are secrets, so no path may travel in a Referer. "no-referrer" would fail Django's CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"
# A group roll sends a few fields for each character.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 1

USE_I18N = False
TIME_ZONE = "UTC"
