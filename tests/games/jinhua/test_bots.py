from collections import Counter
from random import Random

from games.interface import BOT_LEVELS, Entrant, Lineup
from games.position import Position
from tests.games.jinhua.drawing import GAME


def test_at_a_table_of_six_each_level_wins_more_than_the_one_below():
    chance, won, levels = Random(1), Counter(), BOT_LEVELS * 2
    for hand in range(400):
        setup = GAME.setup(Lineup([Entrant(coins=10_000)] * 6, {}, (hand % 6,)))
        position = Position.deal(GAME, chance.randbytes(32), setup)
        while (seat := position.turn) is not None:
            action = GAME.bot_move(position.sight(seat), levels[seat], chance, lambda: False)
            position = position.after(seat, action)
        for level, coins in zip(levels, position.winnings(), strict=True):
            won[level] += coins
    assert won["easy"] < won["normal"] < won["hard"]
