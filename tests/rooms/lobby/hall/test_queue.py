import pytest

from matches.models import Match, Player, Rating
from rooms.lobby.hall.queue import couples
from rooms.models import Ticket
from tests.support.client import both_move


@pytest.fixture
def processes():
    return 2


def paired(*players):
    """Queues them, and gives them back in seat order."""
    for player in players:
        player.call("queue")
    for player in players:
        player.event("game_start")
    return sorted(players, key=lambda player: player.match["seat"])


def test_registered_players_get_a_rated_listed_match_and_a_guest_an_unrated_one(site):
    rated = paired(site.player("Ada"), site.player("Grace"))
    casual = paired(site.player("Edsger"), site.player())
    assert [player.match["rated"] for player in (*rated, *casual)] == [True, True, False, False]
    assert len(site.api("GET", "matches/").json()["results"]) == 2
    assert rated[0].refused("queue") == (409, "already_in_room")
    assert not Ticket.objects.exists()


def test_the_nearest_rating_is_chosen_and_the_reach_grows():
    def pairs(ratings, waited, games="aaaa"):
        tickets = [
            Ticket(pk=n + 1, rating=rating, since=0, game=game)
            for n, (rating, game) in enumerate(zip(ratings, games, strict=False))
        ]
        return [[t.rating for t in couple] for couple in couples(tickets, waited * 1000)]

    assert pairs([1500, 1590, 1520, 2000], waited=0) == [[1500, 1520]]
    assert pairs([1500, 1590, 1520, 2000], waited=7) == [[1500, 1520], [1590, 2000]]
    assert pairs([1500, 1500], waited=60, games="ab") == []


def test_distant_ratings_meet_after_a_wait(site):
    ada, grace = site.player("Ada"), site.player("Grace")
    Rating.objects.create(user_id=ada.sign_in["user"]["id"], game="elemental", rating=3500)
    for player in (ada, grace):
        player.call("queue")
    site.run_jobs()
    assert not Match.objects.exists()
    site.pass_time(40)
    assert ada.event("game_start")["match"] == grace.event("game_start")["match"]


def test_seats_are_drawn_by_lot(pair):
    firsts = set()
    for _ in range(25):  # the same seat every time has a chance of 1 in 16 million
        first, second = paired(*pair)
        firsts.add(first.name)
        if len(firsts) == 2:
            break
        first.move()
        first.call("give_up")
        second.event("game_over")
    assert len(firsts) == 2


def test_nobody_is_paired_with_themselves_a_closed_tab_or_somebody_in_a_room(site):
    gone, busy, cancelled, alone = (site.player() for _ in range(4))
    gone.call("queue")
    site.disconnect(gone)
    busy.call("queue")
    busy.call("create_room")
    cancelled.call("queue")
    cancelled.call("leave_queue")
    tabs = [alone, site.connect(alone.sign_in), site.connect(alone.sign_in)]
    for tab in tabs:
        tab.send("queue")
    assert [tab.outcome() for tab in tabs] == ["ok"] * 3
    site.pass_time(60)
    assert Ticket.objects.get().user.username == alone.name
    assert not Match.objects.exists()


def test_a_crowd_that_queues_at_once_plays_one_match_each(site):
    crowd = [site.player() for _ in range(10)]
    for player in crowd:
        player.send("queue")
    assert len({player.event("game_start")["match"] for player in crowd}) == 5
    site.run_jobs()
    assert Player.objects.count() == 10


def test_cancelling_as_the_pairing_lands_is_all_or_nothing(site):
    for _ in range(6):
        leaver, comer = site.player(), site.player()
        leaver.call("queue")
        comer.send("queue")
        leaver.call("leave_queue")
        told = bool(leaver.heard("game_start"))
        assert comer.outcome() == "ok"
        comer.call("leave_queue")
        assert [bool(player.call("look")["match"]) for player in (leaver, comer)] == [told, told]


@pytest.mark.parametrize("how", ["timeout", "give_up"])
def test_a_match_is_voided_if_a_player_drops_out_before_their_first_move(site, how):
    first, second = paired(site.player("Ada"), site.player("Grace"))
    first.move()
    if how == "timeout":
        site.pass_time(31)
    else:
        second.call("give_up")
    over = first.event("game_over")
    assert over["result"] == {"winners": [], "reason": "voided"}
    assert first.match["events"] == [{"type": "void", "seat": 1}]
    assert not Rating.objects.exists()


def test_giving_up_after_both_have_moved_is_a_rated_loss(site):
    first, second = paired(site.player("Ada"), site.player("Grace"))
    both_move(first, second)
    first.call("give_up")
    assert second.event("game_over")["players"][1]["rating_after"] == 1662


def test_whoever_keeps_walking_out_waits_longer_and_longer(site, pair):
    walker, other = pair
    waits = []
    for _ in range(4):
        paired(walker, other)
        walker.call("give_up")
        other.event("game_over")
        walker.send("queue")
        wait = walker.answer()["ret"].get("retry_after_ms", 0) / 1000
        waits.append(wait)
        walker.call("leave_queue")
        site.pass_time(wait)
    assert waits == pytest.approx([0, 30, 60, 120], abs=10)
