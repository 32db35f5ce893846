from tests.decks.test_drafts import Author

SPANISH = {"Accept-Language": "es"}


def test_a_text_is_completed_with_the_sets_own_names_and_tags(site):
    ana = site.player("Ana")

    def complete(text, **body):
        own = {"names": ["🐺  Wolf", "", "n" * 41], "tags": ["Beast", "beast", "Big Cat", "Guard"]}
        answer = ana.api("POST", "cards/complete/", {"text": text, **own, **body}).json()
        return answer["whole"], [text[: each["keep"]] + each["words"] for each in answer["choices"]]

    assert complete("Summon a", typing=False) == (
        False,
        ["Summon a 1/1 Spirit", "Summon a 🐺 Wolf"],
    )
    assert complete("Summon a 🐺 Wolf and freeze a b", type="spell") == (
        False,
        ["Summon a 🐺 Wolf and freeze a Beast"],
    )
    assert complete("Guard") == (True, [])
    assert complete("Guard", type="spell") == (False, [])
    for bad in ({"text": "a" * 1001}, {"type": "land"}, {"names": ["a"] * 501}, {"tags": [[]]}):
        assert ana.api("POST", "cards/complete/", {"text": "", **bad}).status_code == 400


def test_problems_menus_and_examples_are_in_the_readers_language(site):
    ana = Author(site.player("Ana"))
    ana.change(rows=[{"row": 3, "text": "Deal 2 dmg."}])
    assert ana.player.api("GET", f"drafts/{ana.id}/", headers=SPANISH).json()["problems"] == [
        {
            "row": 3,
            "column": "text",
            "words": "dmg",
            "suggestion": "Deal 2 damage.",
            "message": "No se entiende «dmg». ¿Querías decir «damage»?",
        }
    ]
    answer = ana.player.api("POST", "cards/complete/", {"text": "On play: deal 3"}, headers=SPANISH)
    assert answer.json()["choices"] == [
        {
            "keep": 9,
            "words": "deal 3 damage to",
            "label": "Infligir daño",
            "question": "¿Qué ocurre?",
            "template": "deal {} damage to",
            "blanks": [{"label": "¿Cuánto?", "value": "3", "least": 0, "most": 99}],
        }
    ]
    examples = site.api("GET", "cards/examples/", headers=SPANISH).json()["results"]
    assert {"type": "spell", "text": "Draw two cards.", "shown": "Roba dos cartas."} in examples
