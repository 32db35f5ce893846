import hashlib
from datetime import datetime

from tests.support.client import start_match


def ids(response):
    return [match["id"] for match in response.json()["results"]]


def finished_match(host, guest, **room):
    start_match(host, guest, **room)
    host.call("give_up")
    return guest.event("game_over")["match"]


def test_a_record_hides_its_seed_until_the_end(site, playing):
    host, guest = playing
    host.move()
    route = f"matches/{host.match['match']}/"
    live = site.api("GET", route).json()
    assert (live["status"], live["plies"]) == ("live", 1)
    assert live["seed"] is live["result"] is live["finished_at"] is None
    guest.call("give_up")
    over = site.api("GET", route).json()
    assert (over["status"], over["plies"]) == ("finished", 2)
    assert over["result"] == {"winners": [0], "reason": "gave_up"}
    assert [(p["seat"], p["username"], p["bot"], p["outcome"]) for p in over["players"]] == [
        (0, host.name, False, "win"),
        (1, guest.name, False, "loss"),
    ]
    assert [p["user_id"] for p in over["players"]] == [p.sign_in["user"]["id"] for p in playing]
    assert hashlib.sha256(bytes.fromhex(over["seed"])).hexdigest() == host.match["commitment"]
    assert datetime.fromisoformat(over["started_at"]) <= datetime.fromisoformat(over["finished_at"])


def test_lists_show_public_matches_and_the_callers_own(site, pair):
    host, guest = pair
    private, public = finished_match(*pair), finished_match(*pair, public=True)
    assert ids(guest.api("GET", "matches/")) == [public, private]
    assert ids(site.api("GET", "matches/")) == [public]
    assert ids(site.player().api("GET", f"matches/?player={host.name}")) == [public]


def test_filters_take_any_letter_case_and_name_their_faults(site, pair):
    host, _ = pair
    over = finished_match(*pair)
    start_match(*pair)
    query = f"matches/?player={host.name.upper()}&game=Elemental&status="
    assert ids(host.api("GET", query + "FINISHED")) == [over]
    assert ids(host.api("GET", query + "live")) == [host.match["match"]]
    assert len(ids(host.api("GET", query))) == 2
    for bad in ("status=over", "game=chess", "cursor=x", "cursor=cD1h", "player=%00"):
        response = host.api("GET", f"matches/?{bad}")
        assert (response.status_code, list(response.json()["fields"])) == (400, [bad.split("=")[0]])
    for missing in ("matches/?player=nobody", "matches/nothing/", "matches/%00/", "users/%00/"):
        response = host.api("GET", missing)
        assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_paging_neither_skips_nor_repeats_while_matches_are_added(pair):
    played = [finished_match(*pair) for _ in range(3)]
    first = pair[0].api("GET", "matches/?page_size=2")
    finished_match(*pair)
    second = pair[0].api("GET", first.json()["next"])
    assert ids(first) + ids(second) == played[::-1]
    assert second.json()["next"] is None
