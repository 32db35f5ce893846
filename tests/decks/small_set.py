"""A set whose cards no tuning changes. It is stored as a later version of the core set."""

import msgspec

from accounts.models import User
from decks import drafts, sets
from tests.games.warbands.printing import card_set

LINES = (
    "Wolf | creature | 1 | 2 | 2 | Druid | | Haste.",
    "Imp | creature | 1 | 2 | 1 | Shaman | |",
    "Spark | spell | 1 | | | | | Deal 2 damage to a character.",
    "Ox | creature | 2 | 2 | 3 | | |",
    "Leviathan | creature | 10 | 9 | 9 | | |",
)
WOLVES = {"Wolf": 5, "Spark": 5}


def publish(*, without=None, lines=LINES, set_id="core", **rules):
    kept = [line for line in lines if line.split(" |")[0] != without]
    content = card_set(*kept, **{"life": 8, "deck_size": 10, "copies": 10} | rules)
    spanish = {"es": {"Wolf": "Lobo", "Imp": "Diablillo"}}
    sets.latest("core")  # the shipped cards are version 1, whether or not a test ran before
    sets.publish(set_id, "Small", msgspec.structs.replace(content, translations=spanish))


def build(player, cards=WOLVES, **fields):
    response = player.api("POST", "decks/", {"name": "Pack", "cards": cards} | fields)
    assert response.status_code == 201, response.text
    return response.json()


def by_player(author, lines=LINES, *, set_id=None, name="Wild Things", **rules):
    """Publishes a set of this user's, or with `set_id` its next version. Returns its id."""
    content = card_set(*lines, **{"life": 8, "deck_size": 10, "copies": 10} | rules)
    owner = User.objects.get(username=author)
    set_id = set_id or drafts.create(owner, name, [], content.rules).set_id
    sets.publish(set_id, name, content)
    return set_id
