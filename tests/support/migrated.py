"""A new site's database and static files. Making them takes longer than starting a server."""

import os
import shutil
from functools import cached_property
from urllib.parse import urlsplit

import psycopg

from battlecards.assets.files import publish
from tests.support.serve import ServeProcess
from tests.support.services import fresh_database


class Migrated:
    def __init__(self, folder, kept):
        self._folder = folder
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

    @cached_property
    def _sqlite(self):
        ServeProcess(self._folder).manage("migrate").check_returncode()
        return self._folder / "battlecards.sqlite3"

    @cached_property
    def _postgresql(self):
        url = self._kept.enter_context(fresh_database(os.environ["TEST_DATABASE_URL"]))
        ServeProcess(self._folder, DATABASE_URL=url).manage("migrate").check_returncode()
        return url


def _name(url):
    return urlsplit(url).path.lstrip("/")
