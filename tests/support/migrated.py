"""A new site's database and static files. Making them takes longer than starting a server."""

import os
import shutil
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urlsplit

import psycopg
from django.conf import settings
from django.core.files import locks

from battlecards.assets.files import publish
from tests.support.serve import ServeProcess
from tests.support.services import fresh_database


class Migrated:
    def __init__(self, folder, kept):
        """All of pytest's processes may share `folder`."""
        self._folder = folder
        folder.mkdir(exist_ok=True)
        self._kept = kept

    def copy_to(self, server):
        """For a server that has not started. One with a PostgreSQL of its own migrates that."""
        static = publish()
        shutil.copytree(static, server.data_dir / "static" / static.name)
        url, shared = server.environment.get("DATABASE_URL"), os.environ.get("TEST_DATABASE_URL")
        if not url:
            shutil.copy(self._sqlite, server.data_dir)
        elif shared and urlsplit(url).port == urlsplit(shared).port:
            name, template = _name(url), _name(self._postgresql)
            with psycopg.connect(shared, autocommit=True) as connection:
                connection.execute(f"DROP DATABASE {name}")
                connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")

    @contextmanager
    def copy(self):
        """The name of a database for this process. Its threads could not share one in memory."""
        if shared := os.environ.get("TEST_DATABASE_URL"):
            with fresh_database(shared, template=_name(self._postgresql)) as url:
                yield _name(url)
        else:
            yield str(shutil.copy(self._sqlite, settings.SQLITE_FILE))

    @cached_property
    def _sqlite(self):
        done = self._folder / "done"
        with (self._folder / "lock").open("ab") as file:
            locks.lock(file, locks.LOCK_EX)
            if not done.exists():
                ServeProcess(self._folder).manage("migrate").check_returncode()
                done.touch()
        return self._folder / "battlecards.sqlite3"

    @cached_property
    def _postgresql(self):
        url = self._kept.enter_context(fresh_database(os.environ["TEST_DATABASE_URL"]))
        ServeProcess(self._folder, DATABASE_URL=url).manage("migrate").check_returncode()
        return url


def _name(url):
    return urlsplit(url).path.lstrip("/")
