"""What holds all through seeded hands of two to six players."""

import json
from collections import Counter
from functools import cache
from random import Random

from msgspec.structs import replace

from games.interface import Audience, Entrant, Lineup
from games.jinhua.actions import AddChip, AllIn, CheckCard, Duel, Fold, Follow, ShowCard
from games.jinhua.cards import new_deck
from games.jinhua.refusals import objection
from games.kit import check
from games.kit.match import Match
from games.kit.playing import deal, seed_of, seeded_match
from tests.games.jinhua.drawing import GAME

VIEWERS = [*range(6), Audience.SPECTATOR]


def patient_match(number):
    """Random players never last twenty rounds. These are rich, and neither fold nor duel."""
    chance = Random(number)
    entrants = [Entrant(coins=10**6)] * (2 + number) + [None] * (4 - number)
    chance.shuffle(entrants)
    match = Match(GAME, seed_of(number), Lineup(entrants, {"deck": "short"}))
    deal(match)
    while not (position := match.positions[-1]).result:
        staying = [a for a in position.prompt(position.turn) if not isinstance(a, Fold | Duel)]
        action = chance.choice(staying) if chance.random() < 0.05 else Follow()
        match.log.append((position.turn, action))
        match.positions.append(position.after(*match.log[-1]))
    return match


@cache
def matches():
    return [*(seeded_match(GAME, number) for number in range(200)), *map(patient_match, range(5))]


def live_positions():
    return [position for match in matches() for position in match.live]


def may_see(viewer, seat, player):
    return player.shown or (viewer == seat and player.looked)


def disguise(state, viewer, chance):
    for seat, player in state.players.items():
        if not may_see(viewer, seat, player):
            player.cards = tuple(chance.sample(new_deck(state.deck), 3))


def test_the_seeded_hands_reach_every_size_event_and_ending():
    events = [event for match in matches() for each in match.positions for event in each.events]
    assert {event.public["type"] for event in events} == {
        *("checkcard", "showcard", "follow", "addchip", "pk", "all_in", "giveup"),
        *("round", "showdown", "pot_won", "turn_changed", "timeout", "give_up"),
    }
    assert {len(match.positions[0].state.players) for match in matches()} == {2, 3, 4, 5, 6}
    assert {m.positions[-1].result.reason for m in matches()} == {"last_standing", "showdown"}


def test_coins_are_conserved_and_never_negative():
    for match in matches():
        for position in match.positions:
            view = position.view(Audience.SPECTATOR)
            players = [player for player in view["players"] if player]
            brought = [player and player["coins"] + player["paid"] for player in view["players"]]
            assert brought == match.setup["coins"]
            assert min(player["coins"] for player in players) >= 0
            assert view["pot"] == sum(player["paid"] for player in players)
            assert sum(p["won"] for p in players) == (view["pot"] if position.result else 0)


def test_the_prompt_holds_exactly_the_actions_to_which_there_is_no_objection():
    for position in live_positions()[::5]:
        state = position.state
        stakes = [state.stake + halves * state.ante // 2 for halves in range(-2, 10)]
        candidates = [*map(AddChip, stakes), *map(Duel, range(-1, 7))]
        candidates += [CheckCard(), ShowCard(), Follow(), AllIn(), Fold()]
        for seat in range(6):
            allowed = [action for action in candidates if not objection(state, seat, action)]
            assert Counter(position.prompt(seat)) == Counter(allowed)


def test_no_card_is_named_to_anybody_who_may_not_see_it():
    for position in live_positions():
        for viewer in VIEWERS:
            told = json.dumps([position.view(viewer), position.events_for(viewer)])
            for seat, player in position.state.players.items():
                named = [f'"{card}"' in told for card in player.cards]
                assert named == [may_see(viewer, seat, player)] * 3


def test_hidden_cards_change_no_view_prompt_or_refusal():
    check(GAME, disguise=disguise)


def test_a_comparison_tells_nothing_but_who_is_out():
    chance, compared = Random(1), Counter()
    for position in live_positions()[::3]:
        for action in position.prompt(position.turn):
            if not isinstance(action, Duel | AllIn):
                continue
            viewer = chance.choice([position.turn, getattr(action, "seat", 0), VIEWERS[-1]])
            twin = replace(position, state=position.state.copy())
            disguise(twin.state, viewer, chance)
            one, other = (each.after(position.turn, action) for each in (position, twin))
            if not one.result and one.state.still_in() == other.state.still_in():
                assert one.view(viewer) == other.view(viewer)
                assert one.events_for(viewer) == other.events_for(viewer)
                compared[type(action)] += 1
    assert min(compared[Duel], compared[AllIn]) > 10
