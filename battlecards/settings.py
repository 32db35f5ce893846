"""Django's settings. Operators change them through the variables in docs/settings.md."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
from django.http.request import split_domain_port

from battlecards import environment

django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its assets inside the package; a checkout has them beside it.
_INSTALLED = (_PACKAGE / "templates").is_dir()
_ASSETS = _PACKAGE if _INSTALLED else _PACKAGE.parent

DATA_DIR = environment.data_dir(
    Path("~/.local/share/battlecards") if _INSTALLED else _PACKAGE.parent / "data"
)
SECRET_KEY = environment.secret_key(DATA_DIR)
RATE_LIMITS = environment.switch("BATTLECARDS_RATE_LIMITS", default=True)
METRICS_TOKEN = environment.text("BATTLECARDS_METRICS_TOKEN")
DEBUG = environment.switch("BATTLECARDS_DEBUG", default=False)
# Plug-ins are not installed as apps, or Django would import a `models` or `admin` of theirs.
_PLUG_INS = environment.add_plug_ins()


def _folders(name: str) -> list[Path]:
    """The site's comes first, so no plug-in replaces one of its files."""
    return [_ASSETS / name, *(each / name for each in _PLUG_INS if (each / name).is_dir())]


INSTALLED_APPS = [
    "servestatic",  # these two make `runserver` serve the application of asgi.py, as it is
    "daphne",
    "battlecards",
    "tournaments",
    "rooms",
    "decks",
    "matches",
    "accounts",
    "battlecards.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "battlecards.web.middleware.CompressionMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "battlecards.web.middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "battlecards.web.middleware.RateLimitMiddleware",
    # Last and synchronous, so that all the others run in one thread and do not each hop to one.
    "battlecards.web.middleware.return_connection_middleware",
    "battlecards.members_only.members_only_middleware",
]
ASGI_APPLICATION = "battlecards.asgi.application"
ROOT_URLCONF = "battlecards.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": _folders("templates"),
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "battlecards.web.context.site_settings",
                "battlecards.web.preferences.context",
            ],
            "builtins": ["battlecards.assets.tags", "battlecards.assets.plug_ins"],
        },
    }
]
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [_ASSETS / "locale"]

# Storage

SQLITE_FILE = DATA_DIR / "battlecards.sqlite3"
WAL_BYTES = environment.WAL_BYTES
DATABASES = {
    "default": environment.postgresql_database() or environment.sqlite_database(SQLITE_FILE)
}
BACKUP_DATABASE = environment.postgresql_database("BATTLECARDS_BACKUP_DATABASE_URL")
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url()

# Static files. The server puts them into STATIC_ROOT itself, if `collectstatic` has not.

STATIC_URL = "/static/"
STATICFILES_DIRS = _folders("static")
STATIC_ROOT = Path(environment.text("BATTLECARDS_STATIC_ROOT") or DATA_DIR / "static").expanduser()
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "battlecards.assets.files.VersionedStorage"},
}

# The site's addresses, the main one first. With none it answers to any name, as a LAN needs.

_sites = environment.site_urls()
_site = _sites[0] if _sites else None
SITE_URL = _site.geturl() if _site else None
CSRF_TRUSTED_ORIGINS = [site.geturl() for site in _sites]
_hosts = [split_domain_port(site.netloc)[0] for site in _sites]
ALLOWED_HOSTS = [*_hosts, "localhost", "127.0.0.1", "[::1]"] if _site else ["*"]
if _site and _site.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _site.netloc
    SECURE_REDIRECT_EXEMPT = [r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
# `serve` has no TLS, so an https site has a proxy in front of it.
_usual_proxies = "1" if _site and _site.scheme == "https" else "0"
PROXIES = int(environment.choice("BATTLECARDS_PROXIES", ("0", "1", "2", "3"), _usual_proxies))
# Subdomains and browsers' preload lists are the domain owner's decision, not this site's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers ignore this header over plain HTTP, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _site and _site.scheme == "https" else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.signing_in.backend.LimitedBackend"]
PASSWORD_HASHERS = ["accounts.signing_in.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in (
        "UserAttributeSimilarityValidator",
        "MinimumLengthValidator",
        "CommonPasswordValidator",
        "NumericPasswordValidator",
    )
]
PASSWORD_RESET_TIMEOUT = 24 * 3600
_mail = environment.mail_server()
globals().update(_mail)
CAN_SEND_MAIL = bool(_mail)
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = (
    environment.text("BATTLECARDS_EMAIL_FROM") or f"noreply@{_site and _site.hostname}"
)
SIGN_IN_LIFETIME = timedelta(days=30)
SIMPLE_JWT = {
    "ACCESS_TOKEN_LIFETIME": timedelta(minutes=15),
    "REFRESH_TOKEN_LIFETIME": SIGN_IN_LIFETIME,
}
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["battlecards.api.parser.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "EXCEPTION_HANDLER": "battlecards.api.errors.handle_error",
    "URL_FORMAT_OVERRIDE": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Battlecards",
    "DESCRIPTION": (
        "Accounts, decks, tournaments and history. Matches are played on the WebSocket, `/ws/v1/`."
    ),
    "VERSION": "1",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "PREPROCESSING_HOOKS": ["battlecards.api.schema.type_paths"],
    "POSTPROCESSING_HOOKS": ["battlecards.api.schema.add_errors"],
    "ENABLE_DJANGO_DEPLOY_CHECK": False,  # the schema is the tests' concern, not an operator's
}

# Logs

_log_handlers: dict[str, Any] = {
    "console": {"class": "logging.StreamHandler", "formatter": "line"},
}
if _log_file := environment.log_file():
    _log_handlers["file"] = {
        "class": "logging.handlers.WatchedFileHandler",
        "filename": _log_file,
        "encoding": "utf-8",
        "formatter": "line",
    }
_log_level = environment.choice(
    "BATTLECARDS_LOG_LEVEL", ("debug", "info", "warning", "error"), default="info"
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "handlers": _log_handlers,
    "root": {"handlers": list(_log_handlers), "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.channels.server": {"level": "INFO"},  # these two speak only under `runserver`
        "django.utils.autoreload": {"level": "INFO"},
        "psycopg.pool": {"level": "ERROR"},
        **{
            package: {"level": _log_level.upper()}
            for package in ("battlecards", "tournaments", "rooms", "decks", "matches", "accounts")
        },
    },
}
