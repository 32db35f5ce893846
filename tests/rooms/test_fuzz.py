import json
from collections import Counter

from hypothesis import HealthCheck, given
from hypothesis import settings as fuzzing
from hypothesis import strategies as some

from games import catalog
from matches.models import Entry
from rooms.calls import CALLS
from rooms.models import Member, Room
from tests.support.client import start_match

FIELDS = "token code name game options public start seat level username ply match type text"
ACTION_FIELDS = "card_index position index1 index2 attacker_index target_index"
ACTION_TYPES = [action.__struct_config__.tag for action in catalog.latest("elemental").actions]
WORDS = ["elemental", "easy", "place_card", "attack", "end_turn", "give_up", "timeout", "auto"]

values = some.recursive(
    some.none()
    | some.booleans()
    | some.integers(-2, 7)
    | some.integers()
    | some.floats()
    | some.text(max_size=20)
    | some.text(some.characters(), max_size=5)
    | some.sampled_from(WORDS),
    lambda inner: (
        some.lists(inner, max_size=3) | some.dictionaries(some.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
arguments = some.dictionaries(
    some.sampled_from(f"{FIELDS} {ACTION_FIELDS}".split()), values, max_size=5
)
# `give_up` needs no argument, so it would be honoured.
calls = some.fixed_dictionaries(
    {
        "seq": some.integers(),
        "f": some.sampled_from(sorted(CALLS.keys() - {"give_up"})),
        "args": some.builds(lambda args: {"ply": 0} | args, arguments),
    }
)
frames = (
    calls.map(json.dumps)
    | calls.map(json.dumps)
    | some.dictionaries(some.sampled_from(["seq", "f", "args"]), values).map(json.dumps)
    | some.text(max_size=50)
    | some.binary(max_size=50)
)


# Mostly well-formed, so that many get past the reader and reach the rules.
small = some.integers(-1, 5)
moves = some.builds(
    lambda kind, fields, noise: {"type": kind} | fields | noise,
    some.sampled_from([*ACTION_TYPES, "give_up", "timeout", "abandon", "void"]),
    some.fixed_dictionaries(dict.fromkeys(ACTION_FIELDS.split(), small)),
    some.dictionaries(some.sampled_from(["type", *ACTION_FIELDS.split()]), values, max_size=1),
)
seeded = fuzzing(
    max_examples=500,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def test_no_frame_of_the_waiting_player_gives_a_500_or_changes_the_match(site, pair, settings):
    settings.RATE_LIMITS = False
    on_turn, waiting = pair
    start_match(*pair, options={"turn_seconds": 600})

    def stored():
        return list(Room.objects.values()), list(Member.objects.values()), Entry.objects.count()

    site.run_jobs()
    before = stored()

    @seeded
    @given(frames)
    def survives(frame):
        waiting.socket.send(frame)
        assert waiting.answer()["err"] < 500

    survives()
    assert stored() == before
    assert on_turn.move() == 1


def test_an_action_of_the_player_on_turn_is_stored_once_or_refused(site, pair, settings):
    settings.RATE_LIMITS = False
    start_match(*pair, options={"turn_seconds": 600})
    outcomes = Counter()

    @seeded
    @given(moves)
    def survives(action):
        ply = outcomes["ok"]
        on_turn = pair[pair[0].reach(ply)["turn"]]
        on_turn.socket.send(
            json.dumps({"seq": 1, "f": "game_event", "args": action | {"ply": ply}})
        )
        outcomes[on_turn.outcome()] += 1
        assert Entry.objects.count() == outcomes["ok"]

    survives()
    assert outcomes.keys() == {"ok", "bad_request", "illegal_action"}
