import re
import shutil
import subprocess
import sys
from random import Random

import httpx
import pytest

from tests.deploy.programs import require
from tests.support.client import Client, play, sign_up, start_match
from tests.support.serve import ROOT, ServeProcess

pytestmark = pytest.mark.cluster  # slow, so once is enough

PIP = [sys.executable, "-m", "pip", "--quiet"]
PAGES = ["/", "/signin/", "/register/", "/history/", "/r/123456", "/m/abc", "/admin/login/"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository of the working tree, so that what is not yet committed is tested too."""
    git = [require("git", "git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    git += ["-c", "commit.gpgsign=false", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    folder.mkdir()
    for step in ("init --quiet", "add --all", "commit --quiet --no-verify --message=Test"):
        subprocess.run([*git, *step.split()], cwd=ROOT, check=True)
    return f"git+{folder.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = ["--python", venv / "bin/python", "install", "--no-compile"]
    subprocess.run([*PIP, *install, request.param(tmp_path / "source")], check=True)
    home = tmp_path / "home"
    server = ServeProcess(home, command=[venv / "bin/battlecards"], HOME=home, PYTHONPATH="")
    del server.environment["BATTLECARDS_DATA_DIR"]
    yield server.start()
    server.stop()
    shutil.rmtree(venv)


def test_an_installed_package_serves_pages_and_plays_a_match(installed):
    ours = [path for path in (ROOT / "static").rglob("*") if path.is_file()]
    wanted = {f"/static/{path.relative_to(ROOT / 'static').as_posix()}" for path in ours}
    with httpx.Client(base_url=installed.url, trust_env=False) as browser:
        for page in PAGES:
            wanted.update(
                re.findall(r'"(/static/[^"#]+)', browser.get(page).raise_for_status().text)
            )
        assert "/static/admin/css/base.css" in wanted
        assert [path for path in wanted if not browser.get(path).is_success] == []

    players = [Client(installed.url, sign_up(installed.url)) for _ in range(2)]
    start_match(*players)
    play(players, Random(3))
    result = players[0].event("game_over")["result"]
    assert players[0].api("GET", "matches/").json()["results"][0]["result"] == result
    assert (installed.data_dir / ".local/share/battlecards/battlecards.sqlite3").exists()
    assert "Traceback" not in installed.log
