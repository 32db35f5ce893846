"""A game with `reviews` deals anew exactly what a viewer cannot see."""

from random import Random

from games.interface import Audience, Viewer
from games.kit.match import Match, require


def a_redeal_keeps_the_seen_and_forgets_the_rest(match: Match) -> None:
    game, chance = match.game, Random(match.seed)
    viewers: list[Viewer] = [*match.seats, Audience.ALL_SEEING]
    for position in match.sample() if game.reviews else ():
        with match.at(position.ply):
            for viewer in viewers:
                first, second = position.redealt(viewer, chance.randbytes(32)), chance.randbytes(32)
                kept = first.view(viewer) == position.view(viewer)
                require(kept, f"`redeal` changes what {viewer} sees.")
                forgot = first.redealt(viewer, second) == position.redealt(viewer, second)
                require(forgot, f"`redeal` depends on how the cards lay that {viewer} cannot see.")
                require(first != first.redealt(viewer, second), "`redeal` ignores its seed.")
            estimate = game.estimate(position.state)
            require(estimate is None or 0 <= estimate <= 1, "`estimate` must be from 0 to 1.")
