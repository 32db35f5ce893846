"""Makes docs/screenshot.png from a real match: `python -m tests.browser.screenshot`."""

import tempfile
from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.person import LAPTOP, Person, get_ready, play
from tests.support.serve import ServeProcess

TARGET = Path(__file__).parents[2] / "docs" / "screenshot.png"


def register(someone, name, then):
    someone.page.goto(f"/register/?next={then}")
    someone.fill_account(name)


def take(browser, url):
    host, friend = Person.arrive(browser, url, LAPTOP), Person.arrive(browser, url, LAPTOP)
    register(host, "Ember", "/")
    link = host.create_room("30 s")
    register(friend, "Willow", link.removeprefix(url))
    get_ready(host, friend)
    for _ in range(12):
        mover = host if host.is_on_turn() else friend
        play(mover.play_to_win, host, friend)
    host.slot("near", next(i for i, card in enumerate(host.cards()["near"]) if card)).click()
    host.page.screenshot(path=TARGET)


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        serve = ServeProcess(Path(folder))
        serve.start()
        try:
            take(browser, serve.url)
        finally:
            serve.stop()


if __name__ == "__main__":
    main()
