"""The four heroes. Stored matches depend on all but the texts: a change is a new rules version."""

from games.heroes.effects import (
    Boost,
    Destroy,
    Entangle,
    FillEssence,
    FuseFromHand,
    LoseLevel,
    RedrawHand,
    RefillSlot,
    ResetDuty,
    Reveal,
    Summon,
    Ward,
)
from games.heroes.hero import Hero, Skill
from games.heroes.targets import ANY, ENEMY, NO_TARGET, OWN
from games.interface import gettext_noop

SCHOLAR = Hero(
    name="scholar",
    title=gettext_noop("Scholar"),
    text=gettext_noop("Wins even fights, and finds the card that is missing."),
    skills=(
        Skill(
            name="reading_books",
            title=gettext_noop("Reading Books"),
            text=gettext_noop(
                "One of your cards fights a level higher this turn. Seven uses a match."
            ),
            cost=1,
            target=OWN,
            effects=(Boost(1),),
            per_match=7,
        ),
        Skill(
            name="research",
            title=gettext_noop("Research"),
            text=gettext_noop(
                "Shuffle your hand into your deck and draw four. You may reveal an enemy card."
            ),
            cost=2,
            target=ENEMY.optional(),
            effects=(RedrawHand(), Reveal()),
        ),
        Skill(
            name="transmute",
            title=gettext_noop("Transmute"),
            text=gettext_noop(
                "Destroy a light, shadow or spirit card and take its essence. "
                "Its owner's top card replaces it."
            ),
            cost=5,
            target=ANY.only("light", "shadow", "spirit"),
            effects=(FillEssence(), Destroy(), RefillSlot()),
        ),
    ),
)

PYROMANCER = Hero(
    name="pyromancer",
    title=gettext_noop("Pyromancer"),
    text=gettext_noop("Burns down anything but water."),
    skills=(
        Skill(
            name="flame_ward",
            title=gettext_noop("Flame Ward"),
            text=gettext_noop(
                "Reveal one of your cards, but not water. It survives the next fight it loses."
            ),
            cost=2,
            target=OWN.unwarded().excluding("water"),
            effects=(Reveal(), Ward()),
        ),
        Skill(
            name="scorch",
            title=gettext_noop("Scorch"),
            text=gettext_noop(
                "A face-up enemy card loses a level, unless it is water. A level 1 dies."
            ),
            cost=3,
            target=ENEMY.excluding("water"),
            effects=(LoseLevel(),),
        ),
        Skill(
            name="inferno",
            title=gettext_noop("Inferno"),
            text=gettext_noop(
                "Destroy a card that you can see, but not water, and take its essence. "
                "Once a match."
            ),
            cost=4,
            target=ANY.excluding("water"),
            effects=(FillEssence(), Destroy()),
            per_match=1,
        ),
    ),
)

DRUID = Hero(
    name="druid",
    title=gettext_noop("Druid"),
    text=gettext_noop("Builds a field quickly, and holds attackers back."),
    skills=(
        Skill(
            name="entangle",
            title=gettext_noop("Entangle"),
            text=gettext_noop("An enemy card cannot attack on its owner's next turn."),
            cost=1,
            target=ENEMY,
            effects=(Entangle(),),
        ),
        Skill(
            name="grow",
            title=gettext_noop("Grow"),
            text=gettext_noop("Fuse your level 1 card with a match from your hand, then draw."),
            cost=3,
            target=OWN.of_level(1),
            effects=(FuseFromHand(),),
        ),
        Skill(
            name="sprout",
            title=gettext_noop("Sprout"),
            text=gettext_noop("Your top card goes face down into your first empty slot."),
            cost=4,
            target=NO_TARGET,
            effects=(Summon(),),
        ),
    ),
)

SHAMAN = Hero(
    name="shaman",
    title=gettext_noop("Shaman"),
    text=gettext_noop("Gathers essences, even from a defended field."),
    skills=(
        Skill(
            name="meditate",
            title=gettext_noop("Meditate"),
            text=gettext_noop("Your count of turns without an attack goes back to zero."),
            cost=0,
            target=NO_TARGET,
            effects=(ResetDuty(),),
        ),
        Skill(
            name="hex",
            title=gettext_noop("Hex"),
            text=gettext_noop(
                "A face-up enemy light, shadow or spirit loses a level. A level 1 dies."
            ),
            cost=2,
            target=ENEMY.only("light", "shadow", "spirit"),
            effects=(LoseLevel(),),
        ),
        Skill(
            name="siphon",
            title=gettext_noop("Siphon"),
            text=gettext_noop("Reveal any card, and fill your essence of its element."),
            cost=4,
            target=ANY,
            effects=(Reveal(), FillEssence()),
        ),
    ),
)

ROSTER = (SCHOLAR, PYROMANCER, DRUID, SHAMAN)
