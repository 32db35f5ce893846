"""Positions drawn as text, one line to a seat:

    fire2 (water) . plant3 | hand fire light | idle 2

The field comes first, from slot 0: `.` is an empty slot (those at the end may be left out), a digit
is a level, and brackets mean face down. Then, if they matter: `hand`, `deck` (top first),
`graveyard`, `essences`, and `idle` for the turns without an attack.
"""

import re

import pytest
from msgspec.structs import replace

from games.elemental.actions import EndTurn
from games.elemental.cards import Card
from games.elemental.game import Elemental
from games.elemental.rules import Rules
from games.elemental.state import SLOTS, Player, State
from games.position import IllegalActionError
from tests.games.playing import deal

GAME = Elemental()
SEED = bytes(range(32))
PASS = EndTurn()
SPOILS, CLASSIC = Rules("spoils"), Rules("classic")


def table(first=".", second=".", turn_number=1, rules=SPOILS):
    state = State(SEED, (_player(first), _player(second)), rules, turn_number)
    return replace(deal(GAME), state=state)


def play(position, *actions):
    """Each action is taken by whoever is on turn."""
    for action in actions:
        position = position.after(position.turn, action)
    return position


def refusal(position, action):
    with pytest.raises(IllegalActionError) as refused:
        play(position, action)
    return str(refused.value)


def side(position, seat):
    """A player as they see themselves."""
    return position.view(seat)["players"][seat]


def fields(position):
    return tuple(
        " ".join(map(_draw_card, side(position, seat)["field"])).rstrip(" .") or "."
        for seat in (0, 1)
    )


def event_types(position):
    return [event.public["type"] for event in position.events]


def _player(line):
    slots, *rest = (part.split() for part in line.split("|"))
    piles = {name: words for name, *words in rest}
    player = Player(
        deck=piles.pop("deck", ["spirit"] * 10),
        hand=piles.pop("hand", ["fire", "plant", "water", "light"]),
        field=[_read_card(word) for word in slots] + [None] * (SLOTS - len(slots)),
        graveyard=piles.pop("graveyard", []),
        essences=piles.pop("essences", []),
        turns_without_attack=int(*piles.pop("idle", [0])),
        shuffles=1,
    )
    assert not piles
    return player


def _read_card(word):
    if word == ".":
        return None
    bracket, element, level = re.fullmatch(r"(\(?)([a-z]+)(\d?)\)?", word).groups()
    return Card(element, int(level or 1), face_up=not bracket)


def _draw_card(card):
    if card is None:
        return "."
    name = card["element"] + ("" if card["level"] == 1 else str(card["level"]))
    return name if card["face_up"] else f"({name})"
