"""Elemental's drawn positions, with heroes: `duel("druid", "fire2 (water)", "plant")`."""

from msgspec.structs import replace

from games.heroes.actions import Target, UseSkill
from games.heroes.state import Caster, HeroState
from games.interface import Audience
from tests.games.elemental import drawing
from tests.games.heroes.fifth import FiveHeroes

GAME = FiveHeroes()


def duel(hero, first=".", second=".", *, energy=5, rival="scholar", rival_energy=1, turn_number=1):
    position = drawing.table(first, second)
    casters = Caster(GAME.hero_named(hero), energy), Caster(GAME.hero_named(rival), rival_energy)
    state = HeroState(
        drawing.SEED, position.state.players, drawing.SPOILS, turn_number, casters=casters
    )
    return replace(position, game=GAME, state=state)


def own(skill, slot):
    return UseSkill(skill, Target(0, slot))


def enemy(skill, slot):
    return UseSkill(skill, Target(1, slot))


def targets(position, skill):
    """Those that the prompt offers, as (seat, slot) or None."""
    uses = [use for use in position.prompt(position.turn) if isinstance(use, UseSkill)]
    return [u.target and (u.target.seat, u.target.position) for u in uses if u.skill == skill]


def energies(position):
    return tuple(side["energy"] for side in position.view(Audience.SPECTATOR)["players"])


def card(position, seat, slot, viewer=Audience.SPECTATOR):
    return position.view(viewer)["players"][seat]["field"][slot]
