"""With the once-a-second catch-up off, so that only the bus can bring news."""

from random import Random

import pytest
from django.conf import settings
from redis import Redis

from rooms.realtime import periodic
from tests.support.client import Client, eventually, play, sign_up, start_match

pytestmark = pytest.mark.cluster


@pytest.fixture
def processes(monkeypatch):
    start = periodic.start

    def without_catching_up(jobs, tasks):
        start([job for job in jobs if "beat" in getattr(job.run, "__name__", "")], tasks)

    monkeypatch.setattr(periodic, "start", without_catching_up)
    return 3


@pytest.fixture
def redis(site):
    with Redis.from_url(settings.REDIS_URL) as client:
        prefix = site.processes[0].bus.prefix
        eventually(lambda: client.pubsub_numsub(f"{prefix}:shouts:0")[0][1] == 3)
        yield client


def test_a_process_hears_only_what_its_own_sockets_follow(site, redis):
    host, guest, outsider = (site.player(name) for name in ("Ada", "Bob", "Cyd"))
    host.call("shout", text="Anybody?")
    outsider.event("shout")
    heard = site.processes[2].metrics.bus_messages
    code = start_match(host, guest)
    play([host, guest], Random(1), moves=10)
    host.call("say", text="Hello")
    guest.event("say")
    host.call("shout", text="Done")
    outsider.event("shout")
    assert site.processes[2].metrics.bus_messages == heard + 1

    outsider.call("watch", code=code)
    play([host, guest], Random(1), moves=1)
    assert outsider.reach(11)["ply"] == 11


def test_another_tab_follows_its_user_into_a_room(site, redis):
    first = site.player()
    second = site.connect(first.sign_in)
    code = first.call("create_room")["code"]
    assert second.event("room_created")["room"]["code"] == code


def test_nothing_is_followed_once_its_people_have_gone(site, redis):
    pair = [Client(url, sign_up(url)) for url in site.urls[:2]]
    pattern = f"{site.processes[0].bus.prefix}:*:[1-9]*"
    start_match(*pair)
    eventually(lambda: len(redis.pubsub_channels(pattern)) == 4)
    for player in pair:
        site.disconnect(player)
    eventually(lambda: site.run_jobs() or not redis.pubsub_channels(pattern))
