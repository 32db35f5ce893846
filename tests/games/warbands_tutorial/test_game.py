import json
from pathlib import Path

import msgspec
import pytest

from games.kit import check
from games.position import Position
from games.warbands.cards import Card
from games.warbands_tutorial.cards import VERSIONS
from matches.verify import verify
from tests.games.golden import assert_replays
from tests.games.warbands.engine.test_properties import disguise
from tests.games.warbands_tutorial.playing import GAME, setup_of

GOLDEN = Path(__file__).with_name("golden.ndjson")


def test_the_kit_passes_and_so_no_hint_tells_a_hidden_card():
    check(GAME, 3, disguise)


def test_a_stored_level_replays_and_verifies_with_no_database():
    assert assert_replays(GOLDEN).result.winners == (0,)
    assert "Verified" in verify(GOLDEN.with_name("golden_log.json").read_bytes())


def test_a_stored_level_still_finds_the_cards_that_it_was_played_with():
    setup = json.loads(GOLDEN.read_text().splitlines()[0])["setup"]
    printed = VERSIONS[setup["set"]["version"]].cards
    assert set(msgspec.convert(setup["cards"], list[Card])) <= set(printed)


def test_a_match_is_dealt_from_its_stored_setup_and_not_from_todays_level():
    setup = setup_of(2) | {"title": "As it was"}
    for card in setup["cards"]:
        card["attack"] = 9
    view = Position.deal(GAME, bytes(32), setup).view(0)
    assert (view["level"]["title"], view["players"][0]["field"][0]["attack"]) == ("As it was", 9)


@pytest.mark.parametrize(
    "change", [{"hand": ["Nobody"]}, {"field": ["Young Fox"] * 7}, {"life": 0}, {"deck": []}]
)
def test_an_impossible_side_is_refused(change):
    setup = setup_of(1)
    setup["sides"][0] |= change
    with pytest.raises((LookupError, ValueError), match=r"Nobody|sides"):
        GAME.start(bytes(32), setup)
