"""The room option `essences`, from the room to the verified log."""

import pytest

from matches.verify import verify
from rooms.models import Room


def rule_in(player):
    return player.match["view"]["essences_rule"]


@pytest.mark.parametrize("game", ["elemental", "heroes"])
def test_a_classic_room_stays_classic_in_its_rematch_and_its_log(site, pair, game):
    ana, ben = pair
    assert ana.refused("create_room", options={"essences": "all"}) == (400, "bad_request")
    code = ana.call("create_room", game=game, start="ready", options={"essences": "classic"})[
        "code"
    ]
    ben.call("join_room", code=code)
    for _ in range(2):
        for player in pair:
            player.call("ready")
        start = ana.event("game_start")
        assert rule_in(ana) == "classic"
        ana.call("give_up")
    log = site.api("GET", f"matches/{start['match']}/log/")
    assert log.json()["rules_version"] == {"elemental": 2, "heroes": 10}[game]
    assert log.json()["setup"]["essences"] == "classic"
    assert "Verified" in verify(log.content)


def test_a_quick_match_has_the_default(pair):
    for player in pair:
        player.call("queue")
    pair[0].event("game_start")
    assert rule_in(pair[0]) == "spoils"


def test_a_room_stored_before_the_option_existed_starts_with_the_default(pair):
    ana, ben = pair
    made = ana.call("create_room")
    options = made["room"]["options"]
    del options["essences"]
    assert Room.objects.filter(code=made["code"]).update(options=options) == 1
    assert ben.call("join_room", code=made["code"])["room"]["options"] == options
    ben.event("game_start")
    assert rule_in(ben) == "spoils"
