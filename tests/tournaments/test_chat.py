"""Following a tournament over the socket, and its chat."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Sanction
from rooms.models import Line
from rooms.realtime.open_tournaments import MOST_OPEN
from tests.support.tournaments import Cup
from tournaments.models import Tournament


def texts(lines):
    return [line["text"] for line in lines]


def opened(client, cup):
    return client.call("open_tournament", tournament=cup.id)


def test_sockets_that_opened_it_hear_of_changes_until_they_close_it(site, organiser, cup_of):
    cup, watcher, other = cup_of(0), site.connect(), site.connect()
    first = opened(watcher, cup)
    assert first == {"version": cup.read()["version"], "lines": []}
    opened(other, cup)
    opened(other, cup)
    other.call("close_tournament", tournament=cup.id)
    assert other.call("close_tournament", tournament=cup.id) == {}
    cup.enter(organiser)
    site.run_jobs()
    site.run_jobs()
    news = watcher.heard("tournament_changed")
    assert news[-1] == {"tournament": cup.id, "version": cup.read()["version"]}
    versions = [first["version"], *(each["version"] for each in news)]
    assert versions == sorted(set(versions))
    assert other.heard("tournament_changed") == organiser.heard("tournament_changed") == []
    site.disconnect(watcher)
    assert not any(process.open_tournaments.topics for process in site.processes)


def test_a_socket_opens_only_so_many(site, cup_of):
    cup, watcher = cup_of(0), site.connect()
    assert watcher.refused("open_tournament", tournament="\0") == (404, "not_found")
    row, ids = Tournament.objects.get(), [f"{n:016}" for n in range(MOST_OPEN)]
    for public_id in ids:
        row.pk, row.public_id = None, public_id
        row.save()
        watcher.call("open_tournament", tournament=public_id)
    assert watcher.refused("open_tournament", tournament=cup.id) == (409, "too_many_open")
    watcher.call("open_tournament", tournament=ids[0])
    watcher.call("close_tournament", tournament=ids[0])
    opened(watcher, cup)


def test_a_line_reaches_its_tournament_and_nowhere_else(site, organiser, cup_of):
    cup, elsewhere = cup_of(1), cup_of(0)
    (guest,) = cup.players.values()
    watcher, in_hall = site.connect(), site.connect()
    guest.call("create_room")
    opened(watcher, cup)
    opened(in_hall, elsewhere)
    in_hall.call("enter_hall")
    guest.call("say_in_tournament", tournament=cup.id, text="Good luck")
    organiser.call("say_in_tournament", tournament=cup.id, text="Welcome")
    site.run_jobs()
    heard = watcher.heard("say")
    assert [(line["tournament"], line["username"]) for line in heard] == [
        (cup.id, guest.name),
        (cup.id, "Olga"),
    ]
    assert [line | {"tournament": cup.id} for line in opened(watcher, cup)["lines"]] == heard
    assert in_hall.heard("say") == in_hall.heard("shout") == guest.heard("say") == []
    assert in_hall.call("enter_hall")["lines"] == guest.call("recent_chat")["lines"] == []
    assert opened(in_hall, elsewhere)["lines"] == []


def test_who_may_speak_and_until_when(site, organiser, cup_of):
    cup = cup_of(3)
    muted, removed, player = cup.players.values()
    line = {"tournament": cup.id, "text": "Hello"}
    entrant = next(r["entrant"] for r in cup.read()["standings"] if r["username"] == removed.name)
    organiser.api("DELETE", f"{cup.route}entrants/{entrant}/")
    tomorrow = timezone.now() + timedelta(days=1)
    Sanction.objects.create(user_id=muted.sign_in["user"]["id"], kind="mute", until=tomorrow)
    assert site.connect().refused("say_in_tournament", **line) == (401, "not_signed_in")
    assert site.player().refused("say_in_tournament", **line) == (403, "not_entered")
    assert removed.refused("say_in_tournament", **line) == (403, "removed")
    assert muted.refused("say_in_tournament", **line) == (403, "muted")
    assert player.refused("say_in_tournament", tournament=cup.id, text="x" * 501) == (
        400,
        "bad_request",
    )
    cup.do("cancel")
    site.pass_time(6 * 24 * 3600)
    player.call("say_in_tournament", **line)
    site.pass_time(2 * 24 * 3600)
    assert player.refused("say_in_tournament", **line) == (409, "tournament_over")
    assert texts(opened(player, cup)["lines"]) == ["Hello"]
    site.pass_time(29 * 24 * 3600)
    assert not Line.objects.exists()


def test_a_blocked_player_is_not_heard(site, organiser):
    ana, rude = site.player("Ana"), site.player("Rude")
    cup = Cup(organiser, [ana, rude])
    assert ana.api("PUT", "blocks/Rude/").status_code == 204
    opened(ana, cup)
    rude.call("say_in_tournament", tournament=cup.id, text="Boo")
    organiser.call("say_in_tournament", tournament=cup.id, text="Welcome")
    site.run_jobs()
    assert texts(ana.heard("say")) == texts(opened(ana, cup)["lines"]) == ["Welcome"]
    assert texts(opened(organiser, cup)["lines"]) == ["Boo", "Welcome"]
