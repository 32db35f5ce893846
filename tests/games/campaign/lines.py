"""How to win each level. A line is a function: `LINES[number](view, prompt)` gives the next action.

All three are JSON, as on the wire. Levels 1 to 7 are won on any seed, whatever the bot does. Level
8 is a whole match against `hard`, which no line is sure to win: play it up to `ATTEMPTS` times.
"""

from random import Random

import msgspec

from games.campaign.game import Campaign
from games.interface import Sight
from games.position import read_move

GAME = Campaign()
ATTEMPTS = 15


def follow_the_hint(view, prompt):
    return view["level"]["hint"]["action"]


def play_as_hard_does(view, prompt):
    sight = Sight(0, view, [read_move(GAME, action) for action in prompt])
    chance = Random(view["turn_number"])
    return msgspec.to_builtins(GAME.bot_move(sight, "hard", chance, lambda: True))


LINES = dict.fromkeys(range(1, 8), follow_the_hint) | {8: play_as_hard_does}
