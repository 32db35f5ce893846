"""A bot's reading of its view and its prompt."""

from games.interface import Action, Json, Sight
from games.jinhua.actions import AddChip, AllIn, Duel, Follow
from games.jinhua.bots.odds import share_beaten


class Spot:
    def __init__(self, sight: Sight) -> None:
        view = sight.view
        self.prompt = sight.prompt
        self.deck: str = view["deck"]
        self.ante: int = view["ante"]
        self.stake: int = view["stake"]
        self.pot: int = view["pot"]
        self.round: int = view["round"]
        self.me: Json = view["players"][sight.seat]
        self.blind = not self.me["looked"]
        self.rivals: dict[int, Json] = {
            seat: player
            for seat, player in enumerate(view["players"])
            if player and not player["out"] and seat != sight.seat
        }
        self.raises = [action for action in self.prompt if isinstance(action, AddChip)]
        self.duels = [action for action in self.prompt if isinstance(action, Duel)]
        self.stay: Action = Follow() if Follow() in self.prompt else AllIn()

    def quality(self, player: Json) -> float:
        """From 0 to 1, for a player whose cards are in view."""
        return share_beaten(player["cards"], self.deck)

    def is_beaten_in_plain_sight(self) -> bool:
        shown = [self.quality(rival) for rival in self.rivals.values() if rival["cards"]]
        return max(shown, default=0) > self.quality(self.me)
