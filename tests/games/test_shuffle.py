import hashlib
import hmac
from collections import Counter

import pytest

from games.elemental.game import Elemental
from games.shuffle import commitment, shuffled, uniform_below
from tests.games.playing import seed_of

SEED = bytes(range(32))


def shuffle_as_documented(items, seed, label):
    """Follows docs/games/shuffle.md, and shares no code with the server."""
    messages = (label.encode() + b":%d" % counter for counter in range(100))
    stream = b"".join(hmac.new(seed, message, hashlib.sha256).digest() for message in messages)
    words = (int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4))
    items = list(items)
    for i in reversed(range(1, len(items))):
        n = i + 1
        j = next(word for word in words if word < 2**32 // n * n) % n
        items[i], items[j] = items[j], items[i]
    return items


@pytest.mark.parametrize("size", [0, 1, 2, 9, 10, 48, 300])
def test_the_shuffle_is_the_documented_one(size):
    for seed in map(seed_of, range(10)):
        assert shuffled(range(size), seed, "a/1") == shuffle_as_documented(range(size), seed, "a/1")


def test_the_deal_is_the_documented_one():
    order = ["fire", "plant", "water", "light", "shadow", "spirit"]
    new_deck = sorted(order * 8, key=order.index)
    for seat, player in enumerate(Elemental().start(SEED, {}).players):
        assert player.hand + player.deck == shuffle_as_documented(new_deck, SEED, f"deck/{seat}/0")


def test_the_worked_example_holds():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert shuffled(range(10), SEED, "example") == [5, 4, 6, 8, 0, 2, 1, 7, 3, 9]


def test_the_given_list_is_left_alone():
    items = list(range(10))
    assert shuffled(items, SEED, "a") != items == list(range(10))


def test_words_that_would_bias_the_pick_are_thrown_away():
    first_rejected = 4_294_967_280  # the largest multiple of 48 that fits in 32 bits
    assert uniform_below(48, iter([first_rejected - 1])) == 47
    assert uniform_below(48, iter([first_rejected, 2**32 - 1, 53])) == 5
    assert uniform_below(16, iter([2**32 - 1])) == 15


def test_all_orders_are_about_equally_likely():
    counts = Counter(tuple(shuffled("abcd", SEED, str(label))) for label in range(12_000))
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 49.7  # exceeded one time in 1,000, at 23 degrees of freedom
