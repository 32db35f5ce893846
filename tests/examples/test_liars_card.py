"""The example as its walk-through tells it. tests/browser/test_plug_in.py installs and plays it."""

import re
import runpy

from tests.support.serve import ROOT

EXAMPLE = ROOT / "examples/liars_card"


def test_the_walk_through_quotes_the_whole_example_word_for_word():
    page = (ROOT / "docs/adding-a-game.md").read_text()
    game = (EXAMPLE / "liars_card.py").read_text()
    unquoted = game[game.index("class Bid") :] + (EXAMPLE / "test_liars_card.py").read_text()
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        assert block in unquoted
        unquoted = unquoted.replace(block, "", 1)
    assert unquoted.strip() == ""


def test_the_examples_own_test_passes(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    names = runpy.run_path(EXAMPLE / "test_liars_card.py")
    names["test_the_game_keeps_the_promises_of_the_interface"]()
