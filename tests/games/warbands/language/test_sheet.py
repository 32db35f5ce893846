import pytest

from games.warbands import deck_rules
from games.warbands.abilities import Text
from games.warbands.cards import Card, Deck, Picture, Rules
from games.warbands.language.sheet import BadCards, read_set
from tests.games.warbands.printing import rows

RULES = Rules(deck_size=10, copies=10)
WOLF = "Wolf | creature | 2 | 3 | 2"


def read(*lines, rules=RULES, decks=()):
    columns = ("deck", "hero", "card", "count")
    cells = (dict(zip(columns, line.split("|"), strict=True)) for line in decks)
    return read_set(rows(*lines), rules, enumerate(cells, 2))


def problems(*lines, **options):
    with pytest.raises(BadCards) as refusal:
        read(*lines, **options)
    return refusal.value.problems


def test_cells_are_read_as_people_type_them():
    cards = read(
        "Grey   Wolf | | 2.0 | 3 | 2 | Druid | Beast, beast, | Haste | wolf forest paw grey",
        " | | ",
        "Nothing | | 0 | | | druid",
        "Cub | TOKEN | | 1 | 1 | | BEAST",
    )
    assert cards.cards == (
        Card("Grey Wolf", "creature", 2, 3, 2, "Druid", ("Beast",), Text(("haste",))),
        Card("Nothing", "spell", 0, hero="Druid"),
        Card("Cub", "token", 0, 1, 1, tags=("Beast",)),
    )
    assert cards.pictures["Grey Wolf"] == Picture("wolf", "forest", "paw", "grey")
    assert cards.pictures.keys() == cards.by_name.keys()


def test_all_problems_are_listed_at_once_with_their_cells():
    found = problems(
        WOLF,
        "WOLF | creature | 11 | 100 | 0",
        f"{'n' * 41} | creatur | 1 | 1 | 1 | {'h' * 41}",
        " | spell | | 2 | | | Big Cat, Enemies, Taunt | Fly. | a b c d",
        f"Long | spell | 1 | | | | | {'Draw a card. ' * 24}",
        "Call | spell | 1 | | | | | Summon Long",
    )
    assert [(problem.row, problem.column) for problem in found] == [
        *((3, column) for column in ("name", "cost", "attack", "life")),
        *((4, column) for column in ("name", "type", "hero")),
        *((5, column) for column in ("name", "cost", "attack", *["tags"] * 3, "text", "art")),
        (6, "text"),
        (7, "text"),
    ]


def test_a_text_may_name_a_later_card_or_tag():
    call = "Call | spell | 1 | | | | | Summon a Cub. Freeze all Beasts."
    assert len(read(call, "Cub | token | 0 | 1 | 1 | | Beast").cards) == 2


def test_a_text_that_would_be_shown_as_summoning_another_card_is_refused():
    [problem] = problems(WOLF, "Wolves | | 5 | 5 | 5", "Call | spell | 1 | | | | | Summon 2 Wolf")
    assert '"Summon two Wolves."' in problem.message


def test_every_hero_can_fill_a_deck_and_has_three_skills_at_most():
    skills = [
        f"Skill {n} | skill | 1 | | | {hero}" for n, hero in enumerate(("", "", "A", "A", "B"))
    ]
    too_many, too_few = problems(f"{WOLF} | A", *skills)
    assert too_many.message.startswith("A has 4 skills")
    assert too_few.message.startswith("B cannot fill a deck")


def test_a_set_has_limits():
    cards = [f"Card {number} | spell | 1" for number in range(501)]
    assert len(read(*cards[:500]).cards) == 500
    assert [problem.row for problem in problems(*cards)] == [502]
    assert "Hero cannot fill" in problems()[0].message
    assert [problem.column for problem in problems(WOLF, rules=Rules(4, 10, 61))] == [
        "life",
        "copies",
    ]


def test_a_hero_without_a_starter_deck_gets_one():
    cards = read(f"{WOLF} | A", "Imp | | 1 | 1 | 1 | B", decks=["Pack|a|wolf|4", "Pack||Wolf|6"])
    assert cards.starter_decks == {"Pack": Deck("A", {"Wolf": 10}), "B": Deck("B", {"Imp": 10})}
    assert deck_rules.problems(cards, cards.starter_decks["B"]) == []


def test_a_starter_deck_must_be_legal():
    found = problems(WOLF, decks=["Pack|Hero|Wolf|4", "Pack|Other|Fox|x"])
    cells = [(problem.row, problem.column) for problem in found]
    assert cells == [(3, "hero"), (3, "count"), (3, "card"), (2, "deck")]
