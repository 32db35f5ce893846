from rooms.lobby.hall import listing
from tests.support.client import start_match


def listed(client, **args):
    return [(room["name"], room["status"]) for room in client.call("rooms", **args)["rooms"]]


def test_public_rooms_are_listed_while_a_player_is_connected(site, pair):
    visitor, host, hermit = site.connect(), site.player("Ada"), site.player()
    hermit.call("create_room", name="Private")
    host.call("create_room", name="Open", public=True)
    start_match(site.player("Grace"), pair[0], name="Busy", public=True)
    assert listed(visitor, game="elemental") == [("Open", "waiting"), ("Busy", "playing")]
    site.disconnect(host)
    assert listed(visitor) == [("Busy", "playing")]
    assert visitor.call("games")["games"][0]["name"] == "elemental"


def test_a_public_rooms_name_is_its_own_in_any_letter_case(site):
    host, other = site.player("Ada"), site.player("Grace")
    code = host.call("create_room", name=" Café  <b>noir ", public=True)["code"]
    assert other.refused("create_room", name="CAFÉ <B>NOIR", public=True) == (409, "name_taken")
    joined = other.call("join_room", name="café <b>Noir")
    assert (joined["code"], joined["room"]["name"]) == (code, "Café <b>noir")


def test_a_private_room_cannot_be_found_by_name(pair):
    pair[0].call("create_room", name="Ours")
    assert pair[1].refused("join_room", name="Ours") == (404, "room_not_found")


def test_the_hall_follows_rooms_and_people_up_to_a_fixed_size(site, monkeypatch):
    monkeypatch.setattr(listing, "ROOMS_IN_HALL", 2)
    visitor = site.connect()
    hall = visitor.call("enter_hall")
    assert (hall["rooms"], hall["online"], hall["lines"]) == ([], 1, [])
    hosts = [site.player() for _ in range(3)]
    site.connect(hosts[0].sign_in)
    codes = [host.call("create_room", public=True)["code"] for host in hosts]
    site.run_jobs()
    hall = visitor.heard("hall")[-1]
    assert ([room["code"] for room in hall["rooms"]], hall["online"]) == (codes[:0:-1], 4)
    visitor.events.clear()
    site.run_jobs()
    assert visitor.heard("hall") == hosts[0].heard("hall") == []


def test_the_hall_offers_no_room_that_a_block_or_a_removal_would_refuse(site):
    viewer, other = site.player(), site.player()
    blocker, blocked, remover, watched, fan = (site.player() for _ in range(5))
    hosts = (blocker, blocked, remover, watched)
    codes = [host.call("create_room", public=True, start="host")["code"] for host in hosts]
    viewer.call("join_room", code=codes[2])
    remover.call("kick", username=viewer.name)
    fan.call("watch", code=codes[3])
    other.call("enter_hall")
    viewer.call("enter_hall")
    for one, another in ((blocker, viewer), (viewer, blocked), (viewer, fan)):
        one.api("PUT", f"blocks/{another.name}/")
    site.run_jobs()

    def offers(hall):
        return {room["code"]: room["prompt"] for room in hall["rooms"]}

    latecomer = site.connect(viewer.sign_in)
    for hall in (viewer.heard("hall")[-1], viewer.call("rooms"), latecomer.call("enter_hall")):
        assert offers(hall) == {codes[3]: ["watch"]}
    for hall in (other.heard("hall")[-1], other.call("rooms")):
        assert offers(hall) == {code: ["join_room", "watch"] for code in codes}
