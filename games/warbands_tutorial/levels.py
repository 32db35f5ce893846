"""The three levels. Players' progress is saved by number.

A level's hints for moves come before those that end the turn, so that nobody who has strayed is
told to end a turn with something left to do.
"""

import msgspec

from games.interface import Level, gettext_noop
from games.warbands_tutorial import cards
from games.warbands_tutorial.hints import (
    ANY,
    ENEMY_HERO,
    Attack,
    EndTurn,
    Hint,
    Play,
    Swap,
    UseSkill,
)
from games.warbands_tutorial.stage import Side, Stage

FOX, BOAR, BEAR, HARE = cards.FOX.name, cards.BOAR.name, cards.BEAR.name, cards.HARE.name
OWL, OAK, SUNBEAM, STEW = cards.OWL.name, cards.OAK.name, cards.SUNBEAM.name, cards.STEW.name
IMP, SENTRY, OGRE = cards.IMP.name, cards.SENTRY.name, cards.OGRE.name


class Lesson(msgspec.Struct, frozen=True, kw_only=True):
    teaches: str
    experience: int
    stage: Stage

    def describe(self) -> Level:
        stage = self.stage
        heroes = tuple(side.hero for side in stage.sides)
        return Level(
            stage.number, stage.title, self.teaches, stage.goal, "easy", self.experience, heroes
        )


_GOAL = gettext_noop("Bring the enemy hero to 0 life.")
_FINISH = Hint(
    gettext_noop(
        "The enemy hero is nearly beaten. "
        "Choose a creature that is ready, then the hero, and you win!"
    ),
    Attack(ANY, ENEMY_HERO, kills=True),
)
_PLAY = Hint(
    gettext_noop(
        "You have enough energy for a creature. Choose it in your hand, then press “Play card”."
    ),
    Play(),
)
_ATTACK = Hint(
    gettext_noop("One of your creatures can still attack. Choose it, then the enemy hero."),
    Attack(ANY, ENEMY_HERO),
)
_DOOMED = Hint(
    gettext_noop(
        "Your hero is about to fall. To try again, press “Restart”, the round arrow at the top."
    ),
    doomed=True,
)
_END = Hint(gettext_noop("You have done all you can for now. Press “End turn”."), EndTurn())

FIRST_CREATURES = Lesson(
    teaches=gettext_noop("Playing creatures, paying energy and attacking"),
    experience=20,
    stage=Stage(
        number=1,
        title=gettext_noop("First Creatures"),
        goal=_GOAL,
        sides=(
            Side(
                hero="Druid",
                life=10,
                energy=1,
                hand=(FOX, BOAR),
                deck=(BOAR, BEAR, FOX, BEAR, BOAR, FOX, BEAR, BOAR),
            ),
            Side(hero="Pyromancer", life=10, hand=(IMP, IMP, OGRE), deck=(OGRE,) * 2 + (IMP,) * 8),
        ),
        hints=(
            _FINISH,
            Hint(
                gettext_noop(
                    "Creatures fight for you. "
                    "Choose the Young Fox at the bottom, then press “Play card”."
                ),
                Play(FOX),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "Your Fox is ready. Choose it, then the enemy hero at the top. "
                    "Each hit takes some of that hero’s life."
                ),
                Attack(FOX, ENEMY_HERO),
                turn=2,
            ),
            Hint(
                gettext_noop(
                    "A card’s top number is its cost in energy. "
                    "You have 2, shown by the lightning bolt, so play a Wild Boar."
                ),
                Play(BOAR),
                turn=2,
            ),
            Hint(
                gettext_noop(
                    "You draw a card each turn. "
                    "This time it is a Brown Bear, and you have the 3 energy for it. Play it."
                ),
                Play(BEAR),
                turn=3,
            ),
            Hint(
                gettext_noop(
                    "A creature’s bottom left number is how hard it hits. "
                    "Your Boar hits for 3. Choose it, then the enemy hero."
                ),
                Attack(BOAR, ENEMY_HERO),
                turn=3,
            ),
            Hint(
                gettext_noop(
                    "Attacking is free, and each creature may do it once a turn. "
                    "Send your Fox at the enemy hero too."
                ),
                Attack(FOX, ENEMY_HERO),
                turn=3,
            ),
            _PLAY,
            _ATTACK,
            _DOOMED,
            Hint(
                gettext_noop(
                    "A new creature must wait a turn before it attacks. "
                    "Press “End turn”, and the computer plays."
                ),
                EndTurn(),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "Your energy comes back every turn, and grows by 1. Press “End turn” to get 3."
                ),
                EndTurn(),
                turn=2,
            ),
            Hint(
                gettext_noop(
                    "The hero at the bottom is yours. "
                    "You must win before its life reaches 0. Press “End turn”."
                ),
                EndTurn(),
                turn=3,
            ),
            _END,
        ),
    ),
)

FIGHTS_AND_SPELLS = Lesson(
    teaches=gettext_noop("Fights between creatures, Guard, and aiming spells"),
    experience=30,
    stage=Stage(
        number=2,
        title=gettext_noop("Fights and Spells"),
        goal=_GOAL,
        sides=(
            Side(
                hero="Druid",
                life=12,
                energy=2,
                field=(BOAR, FOX),
                hand=(SUNBEAM,),
                deck=(STEW, SUNBEAM, BEAR, BOAR, FOX, BEAR, BOAR, FOX),
            ),
            Side(
                hero="Pyromancer",
                life=8,
                energy=1,
                field=(SENTRY, OGRE),
                hand=(IMP, OGRE),
                deck=(OGRE,) * 2 + (IMP,) * 8,
            ),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "The Stone Sentry has Guard, so you cannot attack anything else. "
                    "Choose your Boar, then the Sentry."
                ),
                Attack(BOAR, SENTRY),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "In a fight, both creatures lose life: the bottom right number. "
                    "At 0 they die. Attack the Sentry with your Fox."
                ),
                Attack(FOX, SENTRY),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "A spell works once, and Guard cannot stop it. "
                    "That Ogre hits hard: choose Sunbeam in your hand, then the Ogre."
                ),
                Play(SUNBEAM, OGRE),
            ),
            Hint(
                gettext_noop(
                    "Damage stays from turn to turn, so the Sentry is still weak. "
                    "Finish it with your Fox."
                ),
                Attack(FOX, SENTRY, kills=True),
                turn=2,
            ),
            Hint(
                gettext_noop(
                    "Some spells help your own side. "
                    "Choose Hearty Stew, then your Boar, to make it stronger."
                ),
                Play(STEW, BOAR),
            ),
            Hint(
                gettext_noop(
                    "The Sentry still guards its hero. "
                    "Choose a creature that is ready, then the Sentry."
                ),
                Attack(ANY, SENTRY),
            ),
            Hint(
                gettext_noop("Sunbeam can hit a hero too. Choose it, then the enemy hero."),
                Play(SUNBEAM, ENEMY_HERO),
                turn=3,
            ),
            Hint(
                gettext_noop(
                    "With the Guard gone, the way is open. Choose your Boar, then the enemy hero."
                ),
                Attack(BOAR, ENEMY_HERO),
                turn=2,
            ),
            _FINISH,
            _PLAY,
            _ATTACK,
            Hint(
                gettext_noop("You have energy for a spell. Choose Sunbeam, then the enemy hero."),
                Play(SUNBEAM, ENEMY_HERO),
            ),
            Hint(
                gettext_noop(
                    "You have energy for a spell. Choose Hearty Stew, then one of your creatures."
                ),
                Play(STEW, ANY),
            ),
            _DOOMED,
            _END,
        ),
    ),
)

A_HEROS_TRICKS = Lesson(
    teaches=gettext_noop("Your opening hand, cards’ abilities and your hero’s skill"),
    experience=40,
    stage=Stage(
        number=3,
        title=gettext_noop("A Hero’s Tricks"),
        goal=_GOAL,
        mulligan=True,
        sides=(
            Side(
                hero="Druid",
                life=12,
                skills=(cards.NURTURE.name,),
                hand=(FOX, OAK, OWL),
                deck=(HARE, BOAR, BEAR, BOAR, BEAR, BOAR, BEAR, BOAR, BEAR),
            ),
            Side(hero="Pyromancer", life=12, hand=(IMP,) * 5, deck=(IMP,) * 10),
        ),
        hints=(
            Hint(
                gettext_noop(
                    "Before a match, you may swap cards for new ones. "
                    "The Old Oak costs too much to play early. Choose it, then “Replace 1”."
                ),
                Swap(OAK),
            ),
            Hint(
                gettext_noop("A cheap card gives you a quick start. Play the Young Fox."),
                Play(FOX),
                turn=1,
            ),
            Hint(
                gettext_noop(
                    "The Swift Hare has an ability, Haste. Choose the Hare and play it. "
                    "To learn what any card does, there is “Read card”."
                ),
                Play(HARE),
            ),
            Hint(
                gettext_noop(
                    "Haste lets the Hare attack without waiting a turn. "
                    "Choose it, then the enemy hero."
                ),
                Attack(HARE, ENEMY_HERO),
                turn=2,
            ),
            Hint(
                gettext_noop(
                    "Your hero has a skill. It costs energy but no card, "
                    "and works once every turn. Choose Nurture, then your Fox."
                ),
                UseSkill(FOX),
                turn=3,
            ),
            Hint(
                gettext_noop(
                    "“On play” on a card means that it happens as you play it. "
                    "The Storm Owl strikes the enemy hero. Play it!"
                ),
                Play(OWL),
            ),
            _FINISH,
            _ATTACK,
            _PLAY,
            Hint(
                gettext_noop(
                    "You have energy left for your hero’s skill. "
                    "Choose Nurture, then one of your creatures."
                ),
                UseSkill(ANY),
            ),
            _DOOMED,
            Hint(
                gettext_noop(
                    "Press “End turn”. In a real match a clock may run, "
                    "and your turn ends by itself when the time is up."
                ),
                EndTurn(),
                turn=2,
            ),
            _END,
        ),
    ),
)

LESSONS = (FIRST_CREATURES, FIGHTS_AND_SPELLS, A_HEROS_TRICKS)
