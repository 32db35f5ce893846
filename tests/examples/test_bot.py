import json
import subprocess
import sys
from contextlib import ExitStack, closing
from random import Random

import pytest

from tests.support.client import PATIENCE, eventually
from tests.support.relay import Relay
from tests.support.serve import ROOT, clean_environment
from tests.support.tournaments import Cup

EXAMPLE = ROOT / "examples" / "bot.py"
SLOW = {"turn_days": 1}


@pytest.fixture
def owner(site):
    """The bot's account, on a socket of the test's own."""
    owner = site.player("Engine")
    owner.api("POST", "me/bot/")
    return owner


@pytest.fixture
def run_bot(owner):
    token = owner.api("POST", "tokens/").json()["token"]
    with ExitStack() as running:

        def run(*arguments):
            bot = subprocess.Popen(
                [sys.executable, EXAMPLE, *arguments],
                env=clean_environment(BATTLECARDS_TOKEN=token),
                stdout=subprocess.PIPE,
                text=True,
            )
            running.enter_context(bot)
            running.callback(bot.kill)
            return bot

        yield run


@pytest.mark.any_stack
def test_with_a_code_it_plays_a_whole_match_and_stops(site, owner, run_bot):
    person, chance = site.player(), Random(1)
    bot = run_bot(site.url, person.call("create_room", start="ready")["code"])
    person.call("ready")
    person.event("game_start")
    # The program is sent an event that it has no use for.
    owner.api("PUT", f"blocks/{site.player('Stranger').name}/")
    while not person.match["result"]:
        if person.match["prompt"]:
            person.move(chance.choice(person.match["prompt"]))
        else:
            person.receive()
    output, _ = bot.communicate(timeout=PATIENCE)
    assert json.loads(output.partition("Result:")[2]) == person.match["result"]
    assert person.match["clock"]["timeouts"] == [0, 0]


def test_it_plays_a_tournament_whose_first_pairing_it_missed(site, owner, run_bot):
    person = site.player()
    cup = Cup(owner, [owner, person], rounds=2, best_of=3)
    cup.start()
    run_bot(site.url)
    for number in (1, 2):
        (pairing,) = cup.round(number)
        person.call("join_room", code=pairing["code"])
        for _ in range(2):
            person.call("ready")
            person.event("game_start")
            person.call("give_up")
            person.event("game_over")
        assert cup.decided(pairing)["reason"] == "played"
        if number == 1:
            cup.end_break(site)
    assert cup.standings("points")["Engine"] == (2,)


def challenge(person, **options):
    return person.call("challenge", username="Engine", options=options)["challenge"]["id"]


def meet(person, challenge_id):
    accepted = person.event("challenge", lambda a: a["challenge"]["code"])["challenge"]
    assert accepted["id"] == challenge_id
    person.call("join_room", code=accepted["code"])
    person.call("ready")
    person.event("game_start")


def exchange_turns(person):
    """Ends a turn in each of their matches, and waits until the bot has played its own."""

    def all_theirs():
        matches = person.call("my_matches")["matches"]
        return matches if all(match["turn"] == match["seat"] for match in matches) else None

    for match in eventually(all_theirs):
        person.call("end_turn", match=match["match"], ply=match["ply"])
    return len(eventually(all_theirs))


def test_it_stays_up_and_plays_slow_matches_beside_live_ones(site, owner, run_bot, settings):
    settings.RATE_LIMITS = False  # for the players of this test, who poll
    ada, bo, cy = (site.player(name) for name in ("Ada", "Bo", "Cy"))
    for _ in range(3):
        challenge(ada, **SLOW)
    challenge(cy)  # and Cy never comes, which holds up nobody
    with closing(Relay(site.url)) as link:
        bot = run_bot(link.url)
        (room,) = eventually(lambda: bo.call("rooms")["rooms"])
        bo.call("join_room", code=room["code"])
        bo.call("ready")
        bo.event("game_start")
        live = challenge(ada)
        challenge(bo, **SLOW)
        bo.event("your_turn")
        assert [each["status"] for each in ada.call("challenges")["challenges"]] == ["open"]
        assert (exchange_turns(ada), exchange_turns(bo)) == (3, 2)

        link.unplug()
        challenge(cy, **SLOW)
        link.plugged = True
        cy.event("your_turn")
        assert (exchange_turns(ada), exchange_turns(bo)) == (3, 2)

        bo.call("give_up")
        meet(ada, live)
        ada.call("give_up")
        ada.call("leave_room")
        eventually(lambda: "Engine" in [room["host"] for room in ada.call("rooms")["rooms"]])
        site.api("POST", "auth/logout-everywhere/", token=owner.token)
        assert bot.wait(PATIENCE) == 1
