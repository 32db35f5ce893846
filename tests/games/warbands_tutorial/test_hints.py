from random import Random

import pytest
from msgspec.structs import replace

from games.interface import Audience, Result
from games.position import read_move
from games.warbands.actions import EndTurn, Mulligan
from games.warbands_tutorial.levels import LESSONS
from tests.games.warbands_tutorial.playing import GAME, NUMBERS, begin, bot_plays, follow, hint_in

WON = Result((0,), "life")


def with_each_card_on_top(position):
    for name in {card.name for card in position.state.players[0].deck}:
        state = position.state.copy()
        state.players[0].deck.sort(key=lambda card, name=name: card.name != name)
        yield replace(position, state=state)


def without_ids(position):
    state = position.state
    sides = [
        (
            (player.life, player.energy, player.used_skills),
            sorted(held.card.name for held in player.hand),
            sorted(card.name for card in player.deck),
            [(c.card.name, c.attack, c.life, c.attacks, c.came) for c in player.field],
        )
        for player in state.players
    ]
    return repr((state.turn, state.turn_number, sides))


@pytest.mark.parametrize("number", NUMBERS)
def test_the_hints_win_whatever_the_computer_does_and_whatever_is_drawn(number):
    waiting, seen = [begin(number)], set()
    stage = waiting[0].state.stage
    # Only a mulligan shuffles, and it changes nothing in a deck of one card.
    assert not stage.mulligan or len({*stage.sides[1].hand, *stage.sides[1].deck}) == 1
    while waiting:
        position = waiting.pop()
        if (key := without_ids(position)) in seen:
            continue
        seen.add(key)
        person, computer = position.state.players
        assert len(person.hand) <= 5
        assert max(len(person.field), len(computer.field)) <= 4
        assert position.state.turn_number <= 7
        if position.result:
            assert position.result == WON
        elif position.turn == 0:
            waiting.append(follow(position))
        else:
            for action in position.prompt(1):
                shuffled = stage.mulligan and isinstance(action, EndTurn | Mulligan)
                deals = with_each_card_on_top(position) if shuffled else [position]
                waiting += [deal.after(1, action) for deal in deals]


@pytest.mark.parametrize(
    ("number", "ideas"),
    [
        (1, ["fight for you", "wait a turn", "enemy hero", "its cost", "grows by 1", "is yours"]),
        (2, ["has Guard", "both creatures lose", "A spell", "Damage stays", "hit a hero"]),
        (3, ["swap cards", "Read card", "Haste lets", "has a skill", "“On play”"]),
    ],
)
def test_whoever_follows_the_hints_meets_every_idea(number, ideas):
    for seed in range(10):
        position, chance, told = begin(number, seed), Random(seed), []
        while not position.result:
            told.append(hint_in(position)["text"])
            position = bot_plays(follow(position), chance)
        assert [idea for idea in ideas if idea not in " ".join(told)] == []
        assert len(told) <= 12


@pytest.mark.parametrize("number", NUMBERS)
def test_the_hints_rescue_a_player_whose_first_moves_were_at_random(number):
    for seed in range(20):
        position, chance = begin(number, seed), Random(seed)
        for _ in range(2):
            position = bot_plays(position.after(0, chance.choice(position.prompt(0))), chance)
        while not position.result and hint_in(position)["action"]:
            position = bot_plays(follow(position), chance)
        assert position.result == WON or "“Restart”" in hint_in(position)["text"]


@pytest.mark.parametrize("number", NUMBERS)
def test_there_is_always_a_hint_and_only_the_person_on_turn_gets_it(number):
    for seed in range(10):
        position, chance = begin(number, seed), Random(seed)
        while not position.result:
            hint, prompt = hint_in(position), position.prompt(position.turn)
            assert (hint is None) == (position.turn == 1)
            if hint and hint["action"]:
                assert read_move(GAME, hint["action"]) in prompt
            elif hint:
                assert "“Restart”" in hint["text"]
            assert not any(position.view(viewer)["level"]["hint"] for viewer in (1, *Audience))
            position = position.after(position.turn, chance.choice(prompt))
        assert hint_in(position) is None


def test_a_player_who_has_lost_their_way_for_good_is_told_how_to_restart():
    position = begin(2)
    person = position.state.players[0]
    person.field, person.energy, person.damage = [], 0, person.full_life - 7
    assert hint_in(position)["action"] == {"type": "end_turn"}
    person.damage += 1  # now the Ogre and the Sentry are enough
    assert "“Restart”" in hint_in(position)["text"]


def test_every_hint_is_short_enough_for_a_phone():
    assert max(len(hint.text) for lesson in LESSONS for hint in lesson.stage.hints) <= 140
