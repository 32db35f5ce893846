"""A connection for maintenance, whose faults reach the operator as one line."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, Error, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from rooms.models import Process
from rooms.realtime.heartbeat import FRESH_MS
from rooms.realtime.time import DatabaseTime

DATABASE_ERRORS = (Error, sqlite3.Error, psycopg.Error)


def cause_of(error: Exception) -> str:
    # Later lines are hints, or quote the data.
    return " ".join(str(error).partition("\n")[0].split())


@contextmanager
def direct_connection() -> Iterator[BaseDatabaseWrapper]:
    """Stands in for Django's default connection, without the pool.

    The pool reports every failure to connect as its own timeout.
    """
    usual = connections[DEFAULT_DB_ALIAS]
    direct = usual.copy()
    direct.settings_dict["OPTIONS"].pop("pool", None)
    if direct.vendor == "postgresql":  # maintenance may spend long in Python between two statements
        direct.settings_dict["TRANSACTION_SETTINGS"]["idle_in_transaction_session_timeout"] = 0
    connections[DEFAULT_DB_ALIAS] = direct
    try:
        yield direct
    except DATABASE_ERRORS as error:
        name = direct.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {cause_of(error)}") from None
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
        direct.close()


def require_stopped() -> None:
    """Refuses while a server uses the database. One that was just killed gets time to show it."""
    clock = DatabaseTime.synchronised()
    began = clock.now()
    while Process.objects.filter(beat_at__gte=clock.now() - FRESH_MS).exists():
        if Process.objects.filter(beat_at__gt=began).exists() or clock.now() > began + FRESH_MS:
            name = connections[DEFAULT_DB_ALIAS].settings_dict["NAME"]
            raise CommandError(f"A server is running on the database {name}. Stop it first.")
        time.sleep(0.2)
