"""Players' sets, made through the API."""

from tests.decks.small_set import LINES
from tests.support.client import start_match

END_TURN = {"type": "end_turn"}
COLUMNS = ("name", "type", "cost", "attack", "life", "hero", "tags", "text")
RULES = {"life": 30, "deck_size": 10, "copies": 10}


def change(author, set_id, **body):
    """Saves a change to the draft, and publishes it."""
    author.api("PATCH", f"drafts/{set_id}/", body).raise_for_status()
    return author.api("POST", f"drafts/{set_id}/publish/", {})


def make_set(author, name="Beasts", listed=False):
    set_id = author.api("POST", "drafts/", {"name": name}).json()["id"]
    rows = [
        {"row": number, **dict(zip(COLUMNS, map(str.strip, line.split("|")), strict=True))}
        for number, line in enumerate(LINES, 2)
    ]
    change(author, set_id, rows=rows, rules=RULES).raise_for_status()
    if listed:
        list_set(author, set_id).raise_for_status()
    return set_id


def list_set(author, set_id, listed=True):
    return author.api("PATCH", f"sets/{set_id}/", {"listed": listed})


def play_match(set_id, host, guest=None, plies=10):
    """Against a bot, if there is no guest. The host gives up once it has lasted `plies`."""
    players = [host, guest] if guest else [host]
    begin_match(set_id, host, guest)
    while (ply := max(player.match["ply"] for player in players)) < plies:
        for player in players:
            if prompt := player.reach(ply)["prompt"]:
                player.move(END_TURN if END_TURN in prompt else None)
                break
        else:
            host.reach(ply + 1)
    return end_match(*players)


def begin_match(set_id, host, guest=None):
    options = {"set": set_id, "turn_seconds": None}
    if guest:
        start_match(host, guest, game="warbands", options=options)
    else:
        host.call("create_room", game="warbands", options=options)
        host.call("add_bot", level="easy")
        host.event("game_start")


def end_match(*players):
    match_id = players[0].match["match"]
    players[0].call("give_up")
    for player in players:
        player.call("leave_room")
    return match_id


def refusal(response):
    return response.status_code, response.json()["code"]
