"""A small set with one card that is far too strong, and reports on it that take a moment."""

from decks.balance import batch, reports, turns
from rooms.realtime import job_runner

FAIR = [
    {
        "name": f"Wolf {n}",
        "cost": "2",
        "attack": "1",
        "life": "2",
        "hero": ("Druid", "Shaman")[n % 2],
    }
    for n in range(10)
]
GIANT = {"name": "<b>Giant</b> & co", "cost": "1", "attack": "9", "life": "9", "text": "Haste."}


def quick_reports(monkeypatch, games, **limits):
    monkeypatch.setattr(reports, "FEWEST_GAMES", games)
    monkeypatch.setattr(reports, "MOST_GAMES", games)
    monkeypatch.setattr(turns, "LIMITS", batch.Limits(**limits))
    monkeypatch.setattr(job_runner, "NICENESS", 1)  # other tests keep every core busy


def rest_the_runner(monkeypatch):
    """Before the site starts. No process takes turns, so the test can."""

    async def rest(runner):
        pass

    monkeypatch.setattr(job_runner.JobRunner, "look_for_work", rest)


def take_turn(now=0):
    turn = turns.claim(now, now + 10)
    turn.store(turn.work())


class Designer:
    def __init__(self, player):
        self.player = player
        self.id = player.api("POST", "drafts/", {"name": "Pack"}).json()["id"]
        rows = [{"row": row, **card} for row, card in enumerate([*FAIR, GIANT], 2)]
        self.publish(rules={"life": 5, "deck_size": 10}, rows=rows)

    def change(self, **body):
        self.player.api("PATCH", f"drafts/{self.id}/", body).raise_for_status()

    def publish(self, **body):
        self.change(**body)
        self.player.api("POST", f"drafts/{self.id}/publish/", {}).raise_for_status()

    def ask(self, method, query=""):
        return self.player.api(method, f"sets/{self.id}/balance/{query}")

    def read(self, query=""):
        return self.ask("GET", query).json()
