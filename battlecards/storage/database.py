"""A connection for maintenance, whose faults reach the operator as one line."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, Error, connections
from django.db.backends.base.base import BaseDatabaseWrapper

DATABASE_ERRORS = (Error, sqlite3.Error, psycopg.Error)


def cause_of(error: Exception) -> str:
    # Later lines are hints, or quote the data.
    return " ".join(str(error).partition("\n")[0].split())


@contextmanager
def direct_connection() -> Iterator[BaseDatabaseWrapper]:
    """Stands in for Django's default connection, without the pool.

    The pool reports every failure to connect as its own timeout, and would pass this session's
    locks and settings on to the next user.
    """
    usual = connections[DEFAULT_DB_ALIAS]
    direct = usual.copy()
    direct.settings_dict["OPTIONS"].pop("pool", None)
    connections[DEFAULT_DB_ALIAS] = direct
    try:
        if direct.vendor == "postgresql":
            with direct.cursor() as cursor:
                # Maintenance may spend long in Python between two statements.
                cursor.execute("SET idle_in_transaction_session_timeout = 0")
        yield direct
    except DATABASE_ERRORS as error:
        name = direct.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {cause_of(error)}") from None
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
        direct.close()
