"""Reads the operator's variables. Every fault is one sentence that names its cause."""

import os
import pkgutil
import secrets
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import idna
from django.core.exceptions import ImproperlyConfigured

from games import catalog
from games.interface import Game

MIN_SECRET_KEY_LENGTH = 32
WAL_BYTES = 4 * 1024 * 1024  # beyond which rooms/realtime/checkpoints.py empties SQLite's log
# Without `fullfsync`, macOS leaves a commit in the disk's own cache.
SQLITE_DURABILITY = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)


def url(name: str, schemes: tuple[str, ...], example: str, value: str = "") -> SplitResult | None:
    if not (value := value or text(name)):
        return None
    try:
        parts = urlsplit(value)
        # An @ after the host means that a password's /, ? or # has ended the host early.
        rest = parts.path + parts.fragment + parts.query.partition("=")[0]
        if parts.scheme in schemes and parts.port != 0 and not (parts.netloc and "@" in rest):
            return parts
    except ValueError:
        pass
    # The value is not repeated: it may hold a password.
    escapes = " In a password, write / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D."
    raise ImproperlyConfigured(f"{name} must look like {example}.{escapes * ('@' in value)}")


def site_urls() -> list[SplitResult]:
    example = "https://cards.example.org, with no path, and with commas between addresses"
    typed = text("BATTLECARDS_URL").replace(",", " ").split()
    found = [_as_sent(url("BATTLECARDS_URL", ("http", "https"), example, each)) for each in typed]
    if None in found:
        raise ImproperlyConfigured(f"BATTLECARDS_URL must look like {example}.")
    if len({parts.scheme for parts in found if parts}) > 1:
        raise ImproperlyConfigured("BATTLECARDS_URL must not mix http and https addresses.")
    return [parts for parts in found if parts]


def _as_sent(parts: SplitResult | None) -> SplitResult | None:
    """As a browser sends it: in lower case and ASCII, with no port if it is the usual one."""
    if not parts or not (host := parts.hostname) or parts.path.strip("/"):
        return None
    try:
        host = f"[{host}]" if ":" in host else idna.encode(host, uts46=True).decode()
    except idna.IDNAError as error:
        raise ImproperlyConfigured(f"BATTLECARDS_URL has a bad host name: {error}.") from None
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return urlsplit(f"{parts.scheme}://{host}{'' if usual else f':{parts.port}'}")


def data_dir(default: Path) -> Path:
    folder = Path(text("BATTLECARDS_DATA_DIR") or default).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({cause}). "
            "Set BATTLECARDS_DATA_DIR to another."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    source = "BATTLECARDS_SECRET_KEY"
    key = text(source)
    if not key:
        path = folder / "secret_key"
        source = str(path)
        try:
            if not path.exists():
                _write_new_key(path)
            key = path.read_text().strip()
        except (OSError, UnicodeError) as error:
            raise ImproperlyConfigured(f"Cannot use the secret key in {path}: {error}.") from None
    if len(key) < MIN_SECRET_KEY_LENGTH:
        raise ImproperlyConfigured(
            f"{source} must hold at least {MIN_SECRET_KEY_LENGTH} characters."
        )
    return key


def _write_new_key(path: Path) -> None:
    # A link appears whole or not at all, so processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return


def log_file() -> Path | None:
    if not text("BATTLECARDS_LOG_FILE"):
        return None
    path = Path(text("BATTLECARDS_LOG_FILE")).expanduser()
    try:
        path.open("a").close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to BATTLECARDS_LOG_FILE, {path} ({error.strerror})."
        ) from None
    return path


def add_plug_ins() -> list[Path]:
    """Register the games that BATTLECARDS_GAMES names, and return their packages' folders."""
    folders: list[Path] = []
    for path in text("BATTLECARDS_GAMES").replace(",", " ").split():
        try:
            game = pkgutil.resolve_name(path)
            if not (isinstance(game, type) and issubclass(game, Game)):
                raise TypeError("name a subclass of Game, as in my_package.MyGame")
            catalog.register_plug_in(game())
        except Exception as error:
            raise ImproperlyConfigured(f"BATTLECARDS_GAMES: cannot add {path}: {error}.") from None
        module = game.__module__
        while module:
            folders += map(Path, getattr(sys.modules.get(module), "__path__", ()))
            module = module.rpartition(".")[0]
    return list(dict.fromkeys(folders))


def sqlite_database(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # Without IMMEDIATE, overlapping transactions fail at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            "init_command": f"{SQLITE_DURABILITY}; PRAGMA wal_autocheckpoint=0; "
            f"PRAGMA journal_mode=WAL; PRAGMA journal_size_limit={WAL_BYTES}",
        },
    }


def postgresql_database(name: str = "DATABASE_URL") -> dict[str, Any] | None:
    example = "postgres://user:password@host:5432/battlecards"
    if not url(name, ("postgres", "postgresql"), example):
        return None
    database: dict[str, Any] = environ.Env.db_url_config(text(name))
    if not database.get("NAME"):
        raise ImproperlyConfigured(f"{name} must name a database, as in {example}.")
    defaults = {
        # The pool's back-off starts afresh every few seconds, so it notices a restart quickly.
        "pool": {"min_size": 2, "max_size": 12, "timeout": 3, "reconnect_timeout": 2},
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
    }
    return database | {
        "ENGINE": "battlecards.storage.postgresql",
        "OPTIONS": defaults | database.get("OPTIONS", {}),
        "CONN_MAX_AGE": 0,
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # they need a session, which PgBouncer may not keep
        # A process frozen in a transaction must not block the others for ever, and a commit
        # must be on disk whatever the server's default is.
        "TRANSACTION_SETTINGS": {
            "idle_in_transaction_session_timeout": 2000,
            "lock_timeout": 3000,
            "synchronous_commit": "on",
            "jit": "off",
            "search_path": "DEFAULT",  # pg_dump leaves an empty one behind in PgBouncer's sessions
        },
    }


def redis_url() -> str | None:
    parts = url("REDIS_URL", ("redis", "rediss", "unix"), "redis://host:6379/0")
    return text("REDIS_URL") if parts else None


def mail_server() -> dict[str, Any]:
    """Django's EMAIL_* settings, or nothing."""
    name, example = "BATTLECARDS_EMAIL_URL", "smtp+tls://user:password@host:587"
    if not url(name, ("smtp", "smtp+tls", "smtp+ssl"), example):
        return {}
    if not text("BATTLECARDS_URL"):  # a link built from a request's Host could lead anywhere
        raise ImproperlyConfigured(f"{name} needs BATTLECARDS_URL, for the links in its mail.")
    server = dict(environ.Env.email_url_config(text(name)))
    if server["EMAIL_HOST_PASSWORD"] and not server.get("EMAIL_USE_SSL"):
        server["EMAIL_USE_TLS"] = True  # a password never travels in the clear
    return server
