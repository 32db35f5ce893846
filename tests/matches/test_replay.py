import json
import random

from matches.verify import verify
from tests.matches.stored import annul, store_played, users
from tests.support.client import play


def test_a_replay_shows_each_seat_what_it_was_sent_and_the_log_verifies(site, playing):
    route = f"matches/{playing[0].match['match']}/"
    deals = [player.match["view"] for player in playing]
    play(playing, random.Random(2), moves=25)
    for part in ("replay/", "replay/?seat=0", "log/"):
        response = playing[0].api("GET", route + part)
        assert (response.status_code, response.json()["code"]) == (409, "match_live")
    playing[0].call("give_up")
    for seat, player in enumerate(playing):
        player.event("game_over")
        sent = [f["args"] for f in map(json.loads, player.received) if f.get("e") == "game_event"]
        deal, *frames = site.api("GET", f"{route}replay/?seat={seat}").json()["frames"]
        assert (deal["ply"], deal["view"], deal["events"]) == (0, deals[seat], [])
        for field in ("ply", "turn", "events", "view"):
            assert [frame[field] for frame in frames] == [frame[field] for frame in sent]
    face_up = site.api("GET", f"{route}replay/").json()
    assert face_up["match"] == site.api("GET", route).json()
    hands = [side["hand"] for side in face_up["frames"][0]["view"]["players"]]
    assert hands == [deals[seat]["players"][seat]["hand"] for seat in (0, 1)]
    assert "all 26 entries" in verify(site.api("GET", f"{route}log/").content)


def test_an_annulled_match_still_replays(get):
    match = store_played(*users("Ada", "Bo"))
    before = get(f"matches/{match.public_id}/replay/")["frames"]
    annul(match)
    assert get(f"matches/{match.public_id}/replay/")["frames"] == before


def test_a_seat_that_the_match_lacks_is_named(get):
    match = store_played(*users("Ada", "Bo"))
    for seat in ("2", "-1", "left"):
        refusal = get(f"matches/{match.public_id}/replay/?seat={seat}", status=400)
        assert list(refusal["fields"]) == ["seat"]
