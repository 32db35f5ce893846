"""A Swiss of 64 on two processes, played through the public protocol alone."""

from collections import Counter, defaultdict
from random import Random

import pytest

from tests.support.client import Client
from tests.support.tournaments import Cup

pytestmark = pytest.mark.slow

PLAYERS = 64
ROUNDS = 6
TRIES = 3  # on a slow machine the last in line get `busy`, and send again as the protocol says


@pytest.fixture
def processes(settings):
    settings.RATE_LIMITS = False  # they all have one address
    return 2


def all_call(site, players, name, args=lambda player: {}):
    """Every board at once. Without Redis, a process hears of the other only when its jobs run."""
    for _ in range(TRIES):
        for player in players:
            player.send(name, **args(player))
        outcomes = {player: player.outcome() for player in players}
        assert set(outcomes.values()) <= {"ok", "busy"}
        players = [player for player in players if outcomes[player] == "busy"]
    assert players == []
    site.run_jobs()


def hear_boards(site, cup, number):
    """Each room's two players, by its code. One moves over if they share a process."""
    boards = defaultdict(list)
    for player in cup.players.values():
        told = player.event("pairing")
        assert (told["tournament"], told["round"]) == (cup.id, number)
        boards[told["code"]].append(player)
    for board in boards.values():
        one, other = board
        if one.url == other.url:
            assert not other.heard("pairing")
            other.close()
            (elsewhere,) = set(site.urls) - {one.url}
            board[1] = cup.players[other.name] = Client(elsewhere, other.sign_in)
            site.clients.append(board[1])
    return boards


def play_round(site, boards, chance):
    codes = {player: code for code, board in boards.items() for player in board}
    all_call(site, codes, "join_room", lambda player: {"code": codes[player]})
    all_call(site, codes, "ready")
    starters = [player for player in codes if player.event("game_start")["prompt"]]
    all_call(site, starters, "end_turn", lambda _: {"ply": 0})
    for player in codes:
        player.reach(1)
    all_call(site, [chance.choice(board) for board in boards.values()], "give_up")
    for player in codes:
        player.event("game_over")


def records_of(cup):
    records, route = {}, "matches/?page_size=100"
    while route:
        page = cup.organiser.api("GET", route).json()
        records |= {record["id"]: record for record in page["results"]}
        route = page["next"]
    return records


def standings_from(records):
    """By points, then the opponents' points, then the points of those whom one beat."""
    met, beat = defaultdict(list), defaultdict(list)
    for record in records:
        for own, other in record["players"], record["players"][::-1]:
            met[own["username"]].append(other["username"])
            beat[own["username"]] += [other["username"]] * (own["outcome"] == "win")

    def points(*names):
        return sum(len(beat[name]) for name in names)

    merit = {name: (points(name), points(*met[name]), points(*beat[name])) for name in met}
    return {
        name: (1 + sum(other > own for other in merit.values()), *own)
        for name, own in merit.items()
    }


def test_64_players_play_six_rounds_with_opponents_on_different_processes(site, organiser):
    cup = Cup(organiser, [site.player() for _ in range(PLAYERS)], rounds=ROUNDS, public=True)
    told, chance = [], Random(1)
    assert cup.do("start") == 200
    for number in range(1, ROUNDS + 1):
        if number > 1:
            cup.end_break(site)
        boards = hear_boards(site, cup, number)
        told.append({code: {player.name for player in board} for code, board in boards.items()})
        play_round(site, boards, chance)
    final = cup.until(lambda found: found["status"] == "finished")

    rounds = [each["pairings"] for each in final["rounds"]]
    assert [len(pairings) for pairings in rounds] == [PLAYERS // 2] * ROUNDS
    assert [{p["code"]: set(p["players"]) for p in pairings} for pairings in rounds] == told
    assert not any(player.heard("pairing") for player in cup.players.values())

    records = records_of(cup)
    seated = {key: tuple(p["username"] for p in each["players"]) for key, each in records.items()}
    paired = [(key, tuple(p["players"])) for each in rounds for p in each for key in p["matches"]]
    assert sorted(paired) == sorted(seated.items())
    assert len(set(map(frozenset, seated.values()))) == len(seated) == ROUNDS * PLAYERS // 2

    first_seats = Counter(first for first, _ in seated.values())
    assert {first_seats[name] for name in cup.players} <= {2, 3, 4}
    assert sum(first_seats[name] == ROUNDS // 2 for name in cup.players) >= PLAYERS * 3 // 4

    expected = standings_from(records.values())
    assert cup.standings("rank", "points", "opponents", "beaten") == expected
    winners = [row["username"] for row in final["standings"] if row["won"]]
    assert winners == [name for name, (_, points, *_) in expected.items() if points == ROUNDS]
