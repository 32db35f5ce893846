import pytest

from tests.browser.chromium import FLAGS, chromium, find_chromium
from tests.browser.person import PHONE, Person, get_ready, play
from tests.deploy.programs import require

pytestmark = pytest.mark.slow


def test_friends_play_over_plain_http_under_a_name_that_is_not_localhost(serve, monkeypatch):
    """Browsers withhold secure cookies, the clipboard and more from such a page."""
    require(find_chromium() or "chromium", "chromium-headless-shell")

    mapped = ["--host-resolver-rules=MAP party.test 127.0.0.1", "--no-proxy-server"]
    monkeypatch.setattr("tests.browser.chromium.FLAGS", FLAGS + mapped)
    url = f"http://party.test:{serve.port}"
    with chromium() as browser:
        host, friend = (Person.arrive(browser, url, PHONE) for _ in range(2))
        host.page.goto("/register/")
        assert host.page.evaluate("isSecureContext") is False
        host.fill_account("Ada")
        link = host.create_room()
        assert link.startswith(url)
        friend.become_guest(link)
        get_ready(host, friend)
        play(host.place, host, friend)
        friend.page.reload()
        friend.reaches(1)
        play(friend.place, host, friend)
        assert host.errors + friend.errors == []
