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


def test_a_wheel_and_a_git_url_each_give_a_server(tmp_path, monkeypatch):
    """In one clean environment, since installing the dependencies takes most of the time."""
    monkeypatch.setenv("PIP_CONSTRAINT", str(ROOT / "constraints.txt"))  # the build's too
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip, command = [*PIP, "--python", venv / "bin/python"], venv / "bin/battlecards"
    for source in (wheel, git_url):
        assert not command.exists()
        package = source(tmp_path / source.__name__)
        subprocess.run([*pip, "install", "--no-compile", package], check=True)
        home = tmp_path / f"home-{source.__name__}"
        server = ServeProcess(home, command=[command], HOME=home, PYTHONPATH="")
        del server.environment["BATTLECARDS_DATA_DIR"]
        try:
            assert_it_serves_pages_and_plays_a_match(server.start())
        finally:
            server.stop()
        subprocess.run([*pip, "uninstall", "--yes", "battlecards"], check=True)
    shutil.rmtree(venv)


def assert_it_serves_pages_and_plays_a_match(installed):
    ours = [path for path in (ROOT / "static").rglob("*") if path.is_file()]
    wanted = {f"/static/{path.relative_to(ROOT / 'static').as_posix()}" for path in ours}
    with httpx.Client(base_url=installed.url, trust_env=False) as browser:
        for page in PAGES:
            wanted.update(
                re.findall(r'"(/static/[^"#]+)', browser.get(page).raise_for_status().text)
            )
        assert "/static/admin/css/base.css" in wanted
        assert "Jugar" in browser.get("/", headers={"Accept-Language": "es"}).text
        assert [path for path in wanted if not browser.get(path).is_success] == []

    players = [Client(installed.url, sign_up(installed.url)) for _ in range(2)]
    start_match(*players)
    play(players, Random(3))
    result = players[0].event("game_over")["result"]
    assert players[0].api("GET", "matches/").json()["results"][0]["result"] == result
    assert (installed.data_dir / ".local/share/battlecards/battlecards.sqlite3").exists()
    assert "Traceback" not in installed.log
