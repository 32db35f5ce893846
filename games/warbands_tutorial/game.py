"""The tutorial behind the game interface. Once it is laid out, a level is a match of Warbands."""

from collections.abc import Sequence

import msgspec

from games.interface import Json, Level, Lineup, Viewer, gettext_noop
from games.warbands.game import Warbands
from games.warbands.state import SetVersion, State
from games.warbands_tutorial import cards
from games.warbands_tutorial.hints import first_that_fits
from games.warbands_tutorial.levels import LESSONS
from games.warbands_tutorial.stage import PERSON, LevelState, Setup, cards_in, lay_out


class WarbandsTutorial(Warbands):
    name = "warbands_tutorial"
    title = gettext_noop("Warbands tutorial")
    rules_version = 1
    rated = False
    uses_decks = False
    reviews = False
    teaches = (Warbands.name,)
    offered_with = Warbands.name

    def levels(self) -> Sequence[Level]:
        return [lesson.describe() for lesson in LESSONS]

    def setup(self, lineup: Lineup) -> Json:
        stage = {each.stage.number: each.stage for each in LESSONS}[lineup.options["level"]]
        setup = Setup(
            **msgspec.structs.asdict(stage),
            set=SetVersion(cards.SET_ID, cards.LATEST),
            cards=cards_in(stage, cards.VERSIONS[cards.LATEST].by_name),
        )
        return msgspec.json.decode(msgspec.json.encode(setup), type=Json)

    def start(self, seed: bytes, setup: Json) -> State:
        return lay_out(seed, msgspec.convert(setup, Setup))

    def view(self, state: State, viewer: Viewer) -> Json:
        assert isinstance(state, LevelState)
        stage, view = state.stage, super().view(state, viewer)
        prompt = self.prompt(state, PERSON) if viewer == PERSON and not state.result else ()
        view["level"] = {
            "number": stage.number,
            "title": stage.title,
            "goal": stage.goal,
            "turns_left": None,
            "hint": first_that_fits(stage.hints, state, prompt) if prompt else None,
        }
        return view
