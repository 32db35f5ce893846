"""What a player can do."""

from games.interface import Action


class CheckCard(Action, tag="checkcard", frozen=True):
    pass


class ShowCard(Action, tag="showcard", frozen=True):
    pass


class Follow(Action, tag="follow", frozen=True):
    pass


class AddChip(Action, tag="addchip", frozen=True):
    stake: int  # the new total


class Duel(Action, tag="pk", frozen=True):
    seat: int


class AllIn(Action, tag="all_in", frozen=True):
    pass


class Fold(Action, tag="giveup", frozen=True):
    pass
