"""What holds all through seeded matches of the four heroes and the fifth."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from msgspec.structs import replace

from games.elemental.cards import ELEMENTS
from games.elemental.deck import NEW_DECK
from games.heroes.actions import Target, UseSkill
from games.heroes.skills import objection
from games.interface import Audience
from games.kit import check
from games.kit.playing import seeded_match
from tests.games.elemental.test_properties import told, with_other_secrets
from tests.games.heroes.drawing import GAME

SKILLS = [skill.name for hero in GAME.roster for skill in hero.skills]
TARGETS = [None, *(Target(*place) for place in product(range(-1, 3), range(-1, 7)))]


@cache
def positions():
    return [position for number in range(30) for position in seeded_match(GAME, number).positions]


def live(every):
    return [position for position in positions()[::every] if not position.result]


def every_use(position):
    skills = position.state.casters[position.turn].hero.skills
    return [UseSkill(skill.name, target) for skill in skills for target in TARGETS]


def disguise(state, viewer, chance):
    twin = with_other_secrets(replace(positions()[0], state=state), viewer, chance).state
    state.seed, state.players = twin.seed, twin.players


def test_the_kit_finds_no_fault_and_no_leak():
    check(GAME, matches=6, disguise=disguise)


def test_the_seeded_matches_use_every_skill():
    events = [event.public for position in positions() for event in position.events]
    assert {event["skill"] for event in events if event["type"] == "use_skill"} == set(SKILLS)


def test_cards_are_conserved_and_hands_and_energy_stay_in_bounds():
    for position in positions():
        for player, caster in zip(position.state.players, position.state.casters, strict=True):
            on_field = [part for card in player.field if card for part in card.parts()]
            assert sorted(player.deck + player.hand + player.graveyard + on_field) == sorted(
                NEW_DECK
            )
            assert len(player.hand) == 4
            assert 0 <= caster.energy <= 5


def test_nobody_holds_six_elements_in_a_match_that_goes_on():
    for position in live(every=1):
        for player in position.state.players:
            assert {card.element for card in player.field if card} != set(ELEMENTS)


def test_the_prompt_holds_exactly_the_uses_to_which_there_is_no_objection():
    for position in live(every=7):
        allowed = [use for use in every_use(position) if not objection(position.state, use)]
        assert [
            move for move in position.prompt(position.turn) if type(move) is UseSkill
        ] == allowed


def test_secrets_change_no_refusal():
    chance = Random(1)
    for position in live(every=11):
        twin = with_other_secrets(position, position.turn, chance)
        for use in every_use(position):
            assert objection(twin.state, use) == objection(position.state, use)


def test_a_skill_gives_away_no_secret_but_the_card_that_it_turns_over():
    chance, compared = Random(2), Counter()
    for position in live(every=3):
        seat = position.turn
        uses = [move for move in position.prompt(seat) if isinstance(move, UseSkill)]
        if not uses:
            continue
        use = chance.choice(uses)
        after = position.after(seat, use)
        news = [event.public for event in after.events]
        shown = {
            (event["seat"], event["position"])
            for event in news
            if event["type"] in ("revealed", "grown")
        }
        twin = with_other_secrets(position, Audience.SPECTATOR, chance, shown)
        if use in twin.prompt(seat) and (twin := twin.after(seat, use)).result == after.result:
            assert told(twin, Audience.SPECTATOR) == told(after, Audience.SPECTATOR)
            compared[use.skill] += 1
    assert set(compared) == set(SKILLS)
