"""The levels' own cards, so that no change to a set can spoil a level.

A replay's board fetches them by their version. To change a card, add a version to `VERSIONS`.
"""

from games.warbands.abilities import Ability, Damage, Effect, Give, Kind, Target, Text
from games.warbands.cards import Card, CardSet, Picture, Rules

SET_ID = "warbands_tutorial"  # no stored set's id has an underscore


def _on_play(effect: Effect) -> Text:
    return Text(abilities=(Ability("on_play", (effect,)),))


_ANYBODY = Target("chosen", Kind(heroes=True))
_FRIEND = Target("chosen", Kind(side="friendly"))

FOX = Card("Young Fox", "creature", 1, 2, 3)
BOAR = Card("Wild Boar", "creature", 2, 3, 4)
BEAR = Card("Brown Bear", "creature", 3, 4, 5)
HARE = Card("Swift Hare", "creature", 2, 2, 3, text=Text(keywords=("haste",)))
OWL = Card("Storm Owl", "creature", 4, 3, 3, text=_on_play(Damage(3, Target("enemy_hero"))))
OAK = Card("Old Oak", "creature", 8, 8, 8)
SUNBEAM = Card("Sunbeam", "spell", 2, text=_on_play(Damage(3, _ANYBODY)))
STEW = Card("Hearty Stew", "spell", 3, text=_on_play(Give(_FRIEND, 2, 2)))
NURTURE = Card("Nurture", "skill", 2, hero="Druid", text=_on_play(Give(_FRIEND, 1, 1)))
IMP = Card("Little Imp", "creature", 2, 1, 1, hero="Pyromancer")
SENTRY = Card("Stone Sentry", "creature", 3, 1, 7, text=Text(keywords=("guard",)))
OGRE = Card("Angry Ogre", "creature", 5, 5, 3, hero="Pyromancer")

_PRINTED = (
    (FOX, "wolf forest paw orange", "Zorro joven"),
    (BOAR, "boar forest none brown", "Jabalí"),
    (BEAR, "bear mountain paw brown", "Oso pardo"),
    (HARE, "hare light bolt white", "Liebre veloz"),
    (OWL, "owl storm bolt blue", "Búho del trueno"),
    (OAK, "tree forest leaf green", "Roble viejo"),
    (SUNBEAM, "lightning light sun gold", "Rayo de sol"),
    (STEW, "cauldron forest heart orange", "Buen guiso"),
    (NURTURE, "flower forest leaf pink", "Cuidar"),
    (IMP, "imp fire none red", "Diablillo"),
    (SENTRY, "golem mountain shield grey", "Centinela"),
    (OGRE, "ogre night swords green", "Ogro furioso"),
)
_SPANISH_HEROES = {"Druid": "Druida", "Pyromancer": "Piromante"}

VERSIONS = {
    1: CardSet(
        Rules(),
        cards=tuple(card for card, _, _ in _PRINTED),
        pictures={card.name: Picture(*art.split()) for card, art, _ in _PRINTED},
        translations={"es": {card.name: name for card, _, name in _PRINTED} | _SPANISH_HEROES},
    ),
}
LATEST = max(VERSIONS)
