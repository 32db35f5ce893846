import os
import subprocess
import sys

import pytest

from tests.support.serve import ROOT
from tests.tournaments.pairing.simulation import finish
from tournaments.pairing.field import Format
from tournaments.pairing.rounds import count


@pytest.mark.parametrize(
    ("players", "swiss", "round_robin", "knockout"),
    [(2, 1, 1, 1), (3, 3, 3, 2), (4, 3, 3, 2), (5, 4, 5, 3), (16, 4, 15, 4), (17, 5, 17, 5)],
)
def test_the_number_of_rounds(players, swiss, round_robin, knockout):
    assert [count(format, players, None) for format in Format] == [swiss, round_robin, knockout]
    assert [count(format, players, 9) for format in Format] == [9, round_robin, knockout]


def run(code):
    # Without the tests' own startup code, and with another order of sets than this process has.
    variables = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "random"}
    return subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).strip()


@pytest.mark.any_stack
def test_only_a_swiss_loads_networkx():
    code = """
import sys
from tournaments.pairing import rounds, standings
from tournaments.pairing.field import Contestant, Field
for format in "knockout", "round_robin", "swiss":
    field = Field(format, [Contestant(1, 1), Contestant(2, 2)], [])
    standings.rank(field), rounds.count("swiss", 2, None), rounds.next_round(field)
    print("networkx" in sys.modules)
"""
    assert run(code).split() == ["False", "False", "True"]


@pytest.mark.any_stack
def test_another_process_pairs_the_same():
    code = """
from tests.tournaments.pairing.simulation import Format, finish
print(finish(Format.SWISS, 15, 6, trouble=0.1, blocks=0.1).boards)
"""
    assert run(code) == str(finish(Format.SWISS, 15, 6, trouble=0.1, blocks=0.1).boards)
