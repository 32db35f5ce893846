import json
import subprocess
import sys
from random import Random

import pytest

from tests.support.client import eventually
from tests.support.serve import ROOT, clean_environment

pytestmark = pytest.mark.any_stack

EXAMPLE = ROOT / "examples" / "one_match.py"


def test_the_example_stays_short():
    assert len(EXAMPLE.read_text().splitlines()) < 100


@pytest.mark.parametrize("invited", [True, False])
def test_the_example_plays_a_whole_match(site, invited):
    owner = site.player("Engine")
    token = owner.api("POST", "tokens/").json()["token"]
    person, chance = site.player(), Random(1)
    code = [person.call("create_room", start="ready")["code"]] if invited else []
    with subprocess.Popen(
        [sys.executable, EXAMPLE, site.url, *code],
        env=clean_environment(BATTLECARDS_TOKEN=token),
        stdout=subprocess.PIPE,
        text=True,
    ) as bot:
        try:
            if not invited:
                room = eventually(lambda: person.call("rooms")["rooms"])[0]
                person.call("join_room", code=room["code"])
            person.call("ready")
            person.event("game_start")
            # The program is sent an event that it does not know.
            owner.api("PUT", f"blocks/{site.player('Stranger').name}/")
            owner.event("status_changed")
            while not person.match["result"]:
                if person.match["prompt"]:
                    person.move(chance.choice(person.match["prompt"]))
                else:
                    person.receive()
            output, _ = bot.communicate(timeout=15)
        finally:
            bot.kill()
    assert json.loads(output.partition("Result:")[2]) == person.match["result"]
    assert person.match["clock"]["timeouts"] == [0, 0]
