import json
import re

from games.jinhua.actions import CheckCard
from tests.games.jinhua.drawing import KINGS, play, table
from tests.support.serve import ROOT


def test_the_manuals_view_is_a_real_one():
    page = (ROOT / "docs/games/jinhua.md").read_text()
    [printed] = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    position = play(table("AS TD 7H", None, KINGS, coins={0: 300}), CheckCard())
    assert position.view(0) == json.loads(printed)
