"""Starts the system's Chromium."""

import asyncio
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from django.db import connections
from playwright.sync_api import expect, sync_playwright

# Generous, because it is only ever used up by a failing test.
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-audio-output",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # emulating one costs more than drawing without
    "--disable-sync",
    "--disable-quic",
]


def find_chromium():
    """The headless shell comes first: it opens a page for a third of the CPU."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


def wait_until(page, condition):
    """For what route handlers record: they run only while Playwright is being called."""
    give_up_at = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < give_up_at, "The page never made the expected request"
        page.wait_for_timeout(20)


def with_database(job, *args):
    """Playwright keeps an event loop on the test's thread, where Django refuses to query."""
    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(job, *args).result()
        finally:
            thread.submit(connections.close_all)


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class SharedChromium:
    """One browser for all the tests of a process, since starting it takes longer than many a test.

    Playwright marks its event loop as running on this thread, where Django then refuses to query.
    So the mark is there only while a test has the browser.
    """

    def __init__(self):
        self._running = ExitStack()
        self._browser = self._running.enter_context(chromium())
        self._loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)

    @contextmanager
    def borrowed(self):
        asyncio._set_running_loop(self._loop)
        try:
            if not self._browser.is_connected():  # a crash should fail one test, not the rest too
                self._running.close()
                self._browser = self._running.enter_context(chromium())
                self._loop = asyncio.get_running_loop()
            yield self._browser
        finally:
            try:
                for context in self._browser.contexts:
                    context.close()
            finally:
                asyncio._set_running_loop(None)

    def close(self):
        asyncio._set_running_loop(self._loop)
        self._running.close()
