"""The chat of a match that has no room."""

from accounts.models import Quote
from rooms.models import Line, SlowSeat
from tests.support.slow import DAY, start_slow


def texts(client, match):
    return [line["text"] for line in client.call("recent_chat", match=match)["lines"]]


def heard(site, client, event="say"):
    site.run_jobs()
    return [line["text"] for line in client.heard(event)]


def report(reporter, player, **about):
    body = {"username": player.name, "reason": "other"} | about
    answer = reporter.api("POST", "reports/", body)
    if answer.status_code != 201:
        return None
    return [quote.text for quote in Quote.objects.filter(report=answer.json()["id"]).order_by("pk")]


def test_a_line_reaches_only_those_who_have_that_match_open(site, pair, match):
    first, second = pair
    other, in_hall, closed_tab = (
        start_slow(site, *pair),
        site.player(),
        site.connect(second.sign_in),
    )
    in_hall.call("enter_hall")
    second.call("open_match", match=match)
    first.call("say", match=match, text="Good luck")
    first.call("say", match=other, text="And here")
    assert heard(site, second) == ["Good luck"]
    assert second.event("say")["match"] == match
    for bystander in (in_hall, closed_tab):
        assert bystander.heard("say") == bystander.heard("shout") == []
    assert in_hall.call("enter_hall")["lines"] == []
    assert texts(second, other) == ["And here"]
    assert first.refused("say", text="No room") == (409, "not_in_room")


def test_players_read_and_report_spectators_only_after_the_end(site, pair, match):
    first, second = pair
    fan, other_fan = site.player(), site.player()
    for client in (first, other_fan):
        client.call("open_match", match=match)
    fan.call("say", match=match, text="Play the left one")
    second.call("say", match=match, text="Hurry")
    line = other_fan.event("say")["id"]
    assert heard(site, first) == texts(first, match) == ["Hurry"]
    assert report(first, fan, line=line) is None
    assert report(first, second, match=match) == ["Hurry"]
    both = ["Play the left one", "Hurry"]
    assert texts(other_fan, match) == report(other_fan, fan, line=line) == both
    first.call("give_up", match=match)
    assert texts(first, match) == report(first, fan, line=line) == both


def test_a_stranger_cannot_report_a_private_match(site, pair):
    match = start_slow(site, *pair, spectators=False)
    pair[0].call("say", match=match, text="Between us")
    stranger, line = site.player("Eve"), Line.objects.get().pk
    assert report(stranger, pair[0], line=line) is None
    assert report(stranger, pair[0]) == []
    stranger.call("shout", text="In the hall")
    assert report(pair[1], pair[0], line=line) == ["Between us"]
    assert report(pair[1], stranger) == ["In the hall"]


def test_blocks_mutes_and_hiding_hold(site, pair, match, mod):
    first, second = pair
    first.call("open_match", match=match)
    second.call("say", match=match, text="Rude")
    first.event("say")
    first.api("PUT", f"blocks/{second.name}/")
    second.call("say", match=match, text="Ruder")
    assert heard(site, first) == texts(first, match) == []
    assert report(first, second) == ["Rude"]
    assert first.call("end_turn", match=match, ply=0) == {"ply": 1}
    mod.act("rooms/line", "hide", Line.objects.get(text="Rude").pk)
    assert texts(second, match) == ["Ruder"]
    mod.sanction(second, "mute")
    assert second.refused("say", match=match, text="Hm") == (403, "muted")


def test_it_is_kept_until_thirty_days_after_the_end(site, pair):
    match = start_slow(site, *pair, turn_days=14)
    pair[0].call("say", match=match, text="See you")
    for ply in range(3):
        site.pass_time(13 * DAY)
        pair[ply % 2].call("end_turn", match=match, ply=ply)
    pair[0].call("give_up", match=match)
    site.pass_time(29 * DAY)
    assert texts(pair[1], match) == ["See you"]
    assert pair[1].refused("say", match=match, text="Late") == (409, "no_match")
    site.pass_time(2 * DAY)
    assert Line.objects.count() == SlowSeat.objects.count() == 0
    assert pair[1].call("open_match", match=match)["match"]["result"]
