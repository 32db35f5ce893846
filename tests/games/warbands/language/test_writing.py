import pytest

from games.warbands.cards import Card
from games.warbands.language.writer import keywords_in, write
from tests.games.warbands.language.reading import read

NAMES = {"Beast": "Bestia", "Wolf": "Lobo", "Hyena": "Hiena"}


def card(text, card_type="creature"):
    return Card("Card", card_type, 0, text=read(text, card_type))


@pytest.mark.parametrize(
    ("card_type", "english", "spanish"),
    [
        (
            "creature",
            "Guard, Twin Strike. On death: summon an 8/8 Hyena with Haste and Lethal.",
            "Guardia, Golpe doble. Al morir: invoca una ficha de Hiena 8/8 con Prisa y Letal.",
        ),
        (
            "creature",
            "Your other Beast creatures have +1 attack.",
            "Tus otras criaturas de tipo Bestia tienen +1 de ataque.",
        ),
        (
            "creature",
            "Whenever another damaged friendly character is healed, gain +1/+1.",
            "Cada vez que se cure otro personaje aliado herido, da +1/+1 a esta criatura.",
        ),
        (
            "spell",
            "Summon two Wolves and deal 1 damage to the enemy hero.",
            "Invoca dos copias de Lobo e inflige 1 de daño al héroe enemigo.",
        ),
        (
            "spell",
            "Give all enemy non-Beast creatures -2 attack this turn and freeze them.",
            "Da -2 de ataque a todas las criaturas enemigas que no sean de tipo Bestia durante "
            "este turno y congela a esas criaturas.",
        ),
        (
            "skill",
            "Your opponent draws a card, then draw two cards.",
            "Haz que tu rival robe una carta y roba dos cartas.",
        ),
        (
            "spell",
            "Return a random undamaged creature with Guard to its owner's hand.",
            "Devuelve una criatura ilesa al azar con Guardia a la mano de su dueño.",
        ),
        ("creature", "", ""),
    ],
)
def test_a_text_is_written_in_both_languages(card_type, english, spanish):
    assert write(card(english, card_type), "en") == english
    assert write(card(english, card_type), "es", NAMES) == spanish


def test_every_keyword_that_a_text_mentions_is_listed_once():
    mentions = card(
        "Drain. Your creatures have Haste. Whenever a creature with Shield dies, give all "
        "creatures with Stealth Guard and summon a 1/1 Rat with Lethal and Haste."
    )
    assert keywords_in(mentions) == ("guard", "haste", "shield", "stealth", "lethal", "drain")
