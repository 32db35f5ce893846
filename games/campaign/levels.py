"""The eight levels. Players' progress is saved by number."""

import msgspec

from games.campaign.hints import (
    Cast,
    Defeat,
    DiscardSpare,
    DoDuty,
    FusePair,
    Hint,
    PlaceAny,
    PlaceMissing,
    TakeEssence,
)
from games.campaign.stage import Goal, Placed, Side, Stage
from games.elemental.cards import Element
from games.interface import Level, gettext_noop


class Lesson(msgspec.Struct, frozen=True, kw_only=True):
    teaches: str
    bot: str
    experience: int
    stage: Stage

    def describe(self) -> Level:
        stage = self.stage
        goal, heroes = stage.goal.text, tuple(side.hero for side in stage.sides)
        return Level(
            stage.number, stage.title, self.teaches, goal, self.bot, self.experience, heroes
        )


_DUTY = Hint(
    gettext_noop(
        "After two turns without an attack, you must attack. "
        "Choose one of your cards, then its target."
    ),
    DoDuty(),
)
_ASTRAY = Hint(gettext_noop("The hints end here. Find your own way, or restart the level."))
_FIRST_FOUR: tuple[Element, ...] = ("fire", "plant", "water", "shadow")

SIX_ELEMENTS = Lesson(
    teaches=gettext_noop("Placing cards, and winning with all six elements"),
    bot="easy",
    experience=20,
    stage=Stage(
        number=1,
        title=gettext_noop("Six Elements"),
        goal=Goal(gettext_noop("Have all six elements on your field at once.")),
        sides=(
            Side(
                # Hidden, and with spares to draw, so that a slip or two does not lose the level.
                field=tuple(Placed(element, face_up=False) for element in _FIRST_FOUR),
                deck=("light", "spirit") * 2 + _FIRST_FOUR * 2,
            ),
            Side(deck=_FIRST_FOUR),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "Your field lacks light and spirit. "
                    "Choose the light card in your hand, then an empty slot."
                ),
                PlaceMissing(),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "Your opponent cannot see the cards that you place. "
                    "Now place an element that your field lacks."
                ),
                PlaceMissing(),
            ),
            _DUTY,
            Hint(
                gettext_noop("You have an element twice. Fuse the pair into one, to make room."),
                FusePair(1),
            ),
            Hint(
                gettext_noop("Your field is full. Discard an element that you have twice."),
                DiscardSpare(),
            ),
            Hint(gettext_noop("Place any card, and you draw a new one."), PlaceAny()),
        ),
    ),
)

TWO_CIRCLES = Lesson(
    teaches=gettext_noop("Which element beats which"),
    bot="easy",
    experience=20,
    stage=Stage(
        number=2,
        title=gettext_noop("Two Circles"),
        goal=Goal(
            gettext_noop("Defeat the enemy fire, water and shadow in four turns."),
            bury=("fire", "water", "shadow"),
            turns=4,
        ),
        sides=(
            Side(
                field=(Placed("plant"), Placed("water"), Placed("light")),
                deck=("plant", "water", "light", "spirit"),
            ),
            Side(field=(Placed("fire"), Placed("water"), Placed("shadow")), deck=("light",) * 7),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "Fire beats plant, plant beats water, and water beats fire. "
                    "Choose your water, then the enemy fire."
                ),
                Defeat("water", "fire"),
            ),
            Hint(
                gettext_noop(
                    "Each card that you destroy fills your essence of its element. "
                    "Plant beats water: attack the enemy water with your plant."
                ),
                Defeat("plant", "water"),
            ),
            Hint(
                gettext_noop(
                    "In the other circle, light beats shadow, shadow beats spirit, and spirit "
                    "beats light. Between circles, nobody wins. Attack with your light."
                ),
                Defeat("light", "shadow"),
            ),
            _ASTRAY,
        ),
    ),
)

FUSION = Lesson(
    teaches=gettext_noop("Fusing pairs into stronger cards"),
    bot="easy",
    experience=30,
    stage=Stage(
        number=3,
        title=gettext_noop("Fusion"),
        goal=Goal(
            gettext_noop("Defeat the level 2 shadow in four turns."),
            bury=("shadow", "shadow"),
            turns=4,
        ),
        sides=(
            Side(
                field=(Placed("fire"), Placed("fire"), Placed("fire", 2)),
                deck=("plant", "water", "spirit", "plant"),
            ),
            Side(field=(Placed("shadow", 2),), deck=("plant", "spirit", "water", "light") * 2),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "A card one level higher wins, unless the other's element beats it. "
                    "Attack the shadow."
                ),
                Defeat("fire", "shadow"),
            ),
            Hint(
                gettext_noop("Two level 2 cards make a level 3, the highest. Fuse them."),
                FusePair(2),
            ),
            Hint(
                gettext_noop(
                    "Two cards of the same element and level fuse into a stronger one. "
                    "Choose one level 1 fire, then the other."
                ),
                FusePair(1),
            ),
            _ASTRAY,
        ),
    ),
)

REST_AND_DUTY = Lesson(
    teaches=gettext_noop("Resting cards, and the duty to attack"),
    bot="normal",
    experience=30,
    stage=Stage(
        number=4,
        title=gettext_noop("Rest and Duty"),
        goal=Goal(
            gettext_noop("Defeat the enemy plant and both fires in four turns."),
            bury=("plant", "plant", "fire", "fire", "fire"),
            turns=4,
        ),
        sides=(
            Side(
                field=(Placed("light", 3), Placed("water")),
                deck=("water", "spirit", "shadow", "water"),
                turns_without_attack=2,
            ),
            Side(
                field=(Placed("plant", 2), Placed("fire"), Placed("fire", 2)),
                deck=("shadow", "spirit") * 4,
            ),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "After two turns without an attack you must attack, and that is now. "
                    "Send your light against the plant, before it takes your water."
                ),
                Defeat("light", "plant"),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "A level 3 rests for a turn after each attack, and a level 2 after two in a "
                    "row. A level 1 never rests: attack the level 1 fire with your water."
                ),
                Defeat("water", "fire"),
            ),
            Hint(gettext_noop("Your light is ready. Attack the plant."), Defeat("light", "plant")),
            Hint(gettext_noop("Your light is ready. Attack the fire."), Defeat("light", "fire")),
            Hint(gettext_noop("Your light is resting. Place a card meanwhile."), PlaceAny()),
            _ASTRAY,
        ),
    ),
)

ESSENCES = Lesson(
    teaches=gettext_noop("The second way to win: six essences"),
    bot="normal",
    experience=40,
    stage=Stage(
        number=5,
        title=gettext_noop("Essences"),
        goal=Goal(gettext_noop("Fill your last two essences in two turns."), turns=2),
        sides=(
            Side(
                field=(Placed("fire", 2), Placed("water"), Placed("shadow")),
                deck=("fire", "shadow", "water", "fire"),
                essences=("fire", "plant", "light", "shadow"),
            ),
            Side(field=(Placed("spirit"),), turns_without_attack=2),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "When your attack destroys a card, you fill the essence of that card's "
                    "element. Six essences win. Attack the spirit with your shadow."
                ),
                Defeat("shadow", "spirit"),
            ),
            Hint(
                gettext_noop(
                    "With no card to attack with, your opponent lost a turn. An attack on an empty "
                    "field fills the essence of your own card. Attack with your water."
                ),
                TakeEssence("water"),
            ),
            _ASTRAY,
        ),
    ),
)

FIRST_SKILL = Lesson(
    teaches=gettext_noop("Heroes, skills and energy"),
    bot="normal",
    experience=40,
    stage=Stage(
        number=6,
        title=gettext_noop("The Scholar's Trick"),
        goal=Goal(
            gettext_noop("Defeat the enemy shadow and light in two turns."),
            bury=("shadow", "shadow", "light", "light"),
            turns=2,
        ),
        sides=(
            Side(
                hero="scholar",
                field=(Placed("fire", 2),),
                deck=("plant", "water", "spirit", "plant", "water", "spirit"),
            ),
            Side(
                field=(Placed("shadow", 2), Placed("light", 2)),
                deck=("plant", "water", "fire", "spirit", "plant"),
            ),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "These fights are even, but you have a hero. A skill costs energy, and comes "
                    "before your move. Choose Reading Books, then your fire."
                ),
                Cast("reading_books", "fire"),
                turn=1,
            ),
            Hint(
                gettext_noop("You gain one energy each turn. Use Reading Books again."),
                Cast("reading_books", "fire"),
            ),
            Hint(
                gettext_noop("It is still your turn, and your fire fights as a level 3. Attack!"),
                Defeat("fire", "shadow"),
            ),
            Hint(gettext_noop("Now attack the light."), Defeat("fire", "light")),
            _ASTRAY,
        ),
    ),
)

SAVING_ENERGY = Lesson(
    teaches=gettext_noop("Aiming skills, and saving energy for the costly ones"),
    bot="normal",
    experience=50,
    stage=Stage(
        number=7,
        title=gettext_noop("The Druid's Grove"),
        goal=Goal(gettext_noop("Have all six elements on your field in two turns."), turns=2),
        sides=(
            Side(
                hero="druid",
                energy=4,
                field=(Placed("fire"), Placed("plant"), Placed("water")),
                deck=("light", "shadow", "shadow", "light", "spirit", "spirit", "spirit"),
            ),
            Side(
                hero="shaman",
                energy=0,
                field=(Placed("spirit", 2),),
                deck=("fire", "water", "plant", "light", "fire"),
            ),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "The enemy spirit would take one of your cards. "
                    "Hold it back with Entangle, and save the rest of your energy."
                ),
                Cast("entangle", "spirit"),
                turn=1,
            ),
            Hint(
                gettext_noop("A spirit lies on top of your deck. Sprout puts it on your field."),
                Cast("sprout"),
                turn=2,
            ),
            Hint(gettext_noop("Now place an element that your field lacks."), PlaceMissing()),
            _ASTRAY,
        ),
    ),
)

LAST_DUEL = Lesson(
    teaches=gettext_noop("A whole match against a hero at full strength"),
    bot="hard",
    experience=100,
    stage=Stage(
        number=8,
        title=gettext_noop("The Pyromancer"),
        goal=Goal(gettext_noop("Win the match, with six elements or with six essences.")),
        sides=(
            Side(
                hero="druid",
                energy=3,
                field=(Placed("water", face_up=False),),
                deck=("water", "water", "water"),
            ),
            Side(hero="pyromancer"),
        ),
        hints=(
            Hint(
                gettext_noop("The Pyromancer's skills cannot harm water. Use Grow on yours."),
                Cast("grow", "water"),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "The Pyromancer cannot burn water or face-down cards. "
                    "Attack with a fused card, and keep the others hidden."
                )
            ),
        ),
    ),
)

LESSONS = (
    SIX_ELEMENTS,
    TWO_CIRCLES,
    FUSION,
    REST_AND_DUTY,
    ESSENCES,
    FIRST_SKILL,
    SAVING_ENERGY,
    LAST_DUEL,
)
