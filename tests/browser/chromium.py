"""Starts the system's Chromium."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

# Generous, because it is only ever used up by a failing test.
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def wait_until(page, condition):
    """For what route handlers record: they run only while Playwright is being called."""
    give_up_at = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < give_up_at, "The page never made the expected request"
        page.wait_for_timeout(20)


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()
