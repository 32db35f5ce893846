"""A plug-in that adds a hero with nothing but data. BATTLECARDS_GAMES can name its class."""

from games.heroes.effects import Boost, Destroy, Entangle, Reveal, Summon, Ward
from games.heroes.game import Heroes
from games.heroes.hero import Hero, Skill
from games.heroes.targets import ANY, ENEMY, OWN

TIDECALLER = Hero(
    name="tidecaller",
    title="Tidecaller",
    text="Rides the water, and drowns the fire.",
    skills=(
        Skill(
            name="undertow",
            title="Undertow",
            text="Reveal an enemy card and entangle it. Twice a turn.",
            cost=1,
            target=ENEMY,
            effects=(Reveal(), Entangle()),
            per_turn=2,
        ),
        Skill(
            name="swell",
            title="Swell",
            text="Your water card gains a ward, and fights two levels higher this turn.",
            cost=1,
            target=OWN.only("water"),
            effects=(Boost(2), Ward()),
            per_match=1,
        ),
        Skill(
            name="flood",
            title="Flood",
            text="Summon your top card. You may destroy a fire card.",
            cost=4,
            target=ANY.only("fire").optional(),
            effects=(Destroy(), Summon()),
        ),
    ),
)


class FiveHeroes(Heroes):
    rules_version = Heroes.rules_version + 100
    roster = (*Heroes.roster, TIDECALLER)
