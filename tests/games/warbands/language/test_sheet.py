import pytest

from games.warbands import deck_rules
from games.warbands.abilities import Text
from games.warbands.cards import Card, Deck, Picture, Rules
from games.warbands.language.sheet import BadCards, check_set, read_set
from games.warbands.language.writer import write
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
        "Grey   Wolf | | 2.0 | 3 | 2 | Druid | Beast, beast, | Haste | Wolf,  forest PAW grey",
        " | | ",
        "Nothing | | 0 | - | – | druid | - | —",
        "Cub | FICHA | | 1 | 1 | | BEAST",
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
        *(
            (5, column)
            for column in ("name", "cost", "attack", *["tags"] * 3, "text", *["art"] * 4)
        ),
        (6, "text"),
        (7, "text"),
    ]


def test_a_text_may_name_a_later_card_or_tag():
    call = "Call | spell | 1 | | | | | Summon a Cub. Freeze all Beasts."
    assert len(read(call, "Cub | token | 0 | 1 | 1 | | Beast").cards) == 2


def test_a_text_that_would_be_shown_as_summoning_another_card_is_refused():
    [problem] = problems(WOLF, "Wolves | | 5 | 5 | 5", "Call | spell | 1 | | | | | Summon 2 Wolf")
    assert '"Summon two Wolves."' in str(problem.message)


def test_every_hero_can_fill_a_deck_and_has_three_skills_at_most():
    skills = [
        f"Skill {n} | skill | 1 | | | {hero}" for n, hero in enumerate(("", "", "A", "A", "B"))
    ]
    too_many, too_few = problems(f"{WOLF} | A", *skills)
    assert str(too_many.message).startswith("A has 4 skills")
    assert str(too_few.message).startswith("B cannot fill a deck")


def test_a_set_has_limits():
    cards = [f"Card {number} | spell | 1" for number in range(501)]
    assert len(read(*cards[:500]).cards) == 500
    assert [problem.row for problem in problems(*cards)] == [502]
    tags = [", ".join(f"T{row}x{n}" for n in range(10)) for row in range(51)]
    tagged = (f"Card {row} | spell | 1 | | | | {cell}" for row, cell in enumerate(tags))
    assert {problem.row for problem in problems(*tagged)} == {52}
    assert "The set cannot fill" in str(problems()[0].message)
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


@pytest.mark.parametrize(
    ("column", "typed", "words", "suggestion", "message"),
    [
        ("type", "Creture", "Creture", "creature", '"Creture" is not a type.'),
        ("type", "Legendary Unit", "Legendary Unit", "creature", "creature, spell, token, skill"),
        ("type", "Weapon", "Weapon", None, "is not a type"),
        ("name", "#REF!", "#REF!", None, "a spreadsheet's error"),
        ("cost", "three", "three", "3", "from 0 to 10"),
        ("cost", "4 mana", "4 mana", "4", 'Did you mean "4"?'),
        ("cost", "12", "12", "10", "from 0 to 10"),
        ("cost", "X", "X", None, '"X" is not a whole number'),
        ("cost", "", None, None, "is needed here"),
        ("attack", "3/2", "3/2", None, "from 0 to 99"),
        ("life", "0", "0", "1", "from 1 to 99"),
        ("tags", "Elf, Beast; Undead", "Beast; Undead", "Elf, Beast, Undead", "Put commas"),
        ("tags", "Divine Shield", "Divine Shield", None, "is a keyword"),
        ("tags", "Spell", "Spell", None, "card texts use the word"),
        ("art", "fox forest paw grey", "fox", "wolf forest paw grey", 'the body "fox"'),
        ("art", "wolf forest paw gray", "gray", "wolf forest paw grey", 'Did you mean "grey"?'),
        ("art", "Red frost-dragon.png", "Red frost-dragon.png", "dragon ice snowflake red", "four"),
    ],
)
def test_a_bad_cell_names_its_words_and_the_nearest_good_cell(
    column, typed, words, suggestion, message
):
    [(_, cells)] = rows(WOLF)
    [problem] = check_set([(2, cells | {column: typed})], RULES).problems
    assert (problem.column, problem.words, problem.suggestion) == (column, words, suggestion)
    assert message in str(problem.message)


def test_a_text_that_is_longer_once_written_back_can_be_read_again():
    [card] = read(f"Pain | spell | 1 | | | | | {'You lose 1 life. ' * 17}").cards
    shown = write(card, "en")
    assert len(shown) > 300
    assert read(f"Pain | spell | 1 | | | | | {shown}").cards == (card,)


def test_a_rule_out_of_range_and_a_hero_with_too_few_cards_are_explained():
    found = problems(f"{WOLF} | Druid", rules=Rules(4, 10, 2))
    assert [str(problem) for problem in found] == [
        "A hero's life is from 5 to 99, not 4.",
        "Druid cannot fill a deck of 10 cards, only of 2. Add creatures or spells, or make decks "
        "smaller.",
    ]


@pytest.mark.parametrize(
    ("written", "is_slip"),
    [
        ("Warior", True),
        ("Wariror", True),
        ("Warriors", True),
        ("Worrior", False),
        ("Warrior 2", False),
    ],
)
def test_a_misspelt_hero_is_not_taken_for_a_new_one(written, is_slip):
    rules = Rules(deck_size=10, copies=4)  # too few for a hero with one card
    lines = [
        f"Cub {n} | | 1 | 1 | 1 | {hero}" for n, hero in enumerate([*["Warrior"] * 3, written])
    ]
    found = [(each.row, each.suggestion) for each in check_set(rows(*lines), rules).problems]
    assert found == ([(5, "Warrior")] if is_slip else [(None, None)])


@pytest.mark.parametrize("word", ["Neutral", "ALL", "Todos"])
def test_a_neutral_card_is_for_every_hero(word):
    cards = read(f"{WOLF} | {word}", "Cub | creature | 1 | 1 | 1 | Druid")
    assert cards.heroes == ("Druid",)
    assert [card.name for card in cards.usable_by("Druid")] == ["Wolf", "Cub"]


def test_a_text_that_did_not_change_is_judged_again_when_names_or_tags_do():
    call = "Call | spell | 1 | | | | | Summon a Wolf"
    hunt = "Hunt | spell | 1 | | | | | Freeze a Beast"
    for wolf, bad_rows in [
        (f"{WOLF} | | Beast", []),
        (f"Dire {WOLF} | | Beast", [2]),
        (WOLF, [3]),
        (f"{WOLF} | | Beast", []),
    ]:
        assert [each.row for each in check_set(rows(call, hunt, wolf), RULES).problems] == bad_rows


def test_a_set_of_long_bad_texts_has_all_listed_and_the_first_with_suggestions():
    text = "Draw a card. " * 20 + "Deal 2 dmg. Drw a card"
    found = problems(*(f"Card {n} | spell | 1 | | | | | {text}" for n in range(500)))
    assert {problem.row for problem in found} == set(range(2, 502))
    assert [problem.words for problem in found[:2]] == ["dmg", "Drw"]
    assert found[0].suggestion.endswith("Deal 2 damage. Draw a card")
    assert (found[-1].words, found[-1].suggestion) == ("dmg", None)
