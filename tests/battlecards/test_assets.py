"""Static files, as the real server sends them."""

import gzip
import re

import httpx
import pytest
from django.core import checks

from battlecards.assets.files import own_files, version
from battlecards.assets.tags import with_imports
from tests.support.pages import PAGES
from tests.support.serve import ROOT

pytestmark = pytest.mark.any_stack


@pytest.fixture
def web(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client


def test_what_the_pages_name_is_there_compressed_and_kept_for_good(web):
    named = "".join(web.get(page).text for page in (*PAGES, "/manifest.webmanifest"))
    addresses = set(re.findall(r'/static/[^"#]+', named))
    assert f"/static/{version()}/img/icon-512.png" in addresses
    for address in addresses:
        answer = web.get(address)
        assert answer.content == own_files()[address.removeprefix(f"/static/{version()}/")]
        assert "immutable" in answer.headers["cache-control"]
        is_text = address.endswith((".js", ".css", ".svg"))
        shrinks = len(gzip.compress(answer.content)) < len(answer.content)
        assert (answer.headers.get("content-encoding") == "gzip") == (is_text and shrinks)


def test_our_scripts_lose_their_jsdoc_and_nothing_else_and_libraries_keep_their_licences():
    dropped = []
    for name, content in own_files().items():
        source = (ROOT / "static" / name).read_bytes()
        if not name.startswith("js/"):
            assert content == source
            continue
        lines = zip(source.split(b"\n"), content.split(b"\n"), strict=True)
        dropped += [(line.strip(), sent) for line, sent in lines if sent != line]
    assert len(dropped) > 1000
    assert [line for line, sent in dropped if sent or not line.startswith((b"/**", b"*"))] == []


def test_only_todays_version_may_be_kept_and_only_static_files_are_sent(web):
    for address in ("css/site.css", "0123456789/css/site.css", "admin/css/base.css"):
        answer = web.get(f"/static/{address}", headers={"Accept-Encoding": "gzip;q=0"})
        assert answer.headers["cache-control"] == "no-cache"
        assert answer.headers["content-type"] == 'text/css; charset="utf-8"'
        assert "content-encoding" not in answer.headers
        again = web.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})
        assert (again.status_code, again.content) == (304, b"")
    assert web.head("/static/css/site.css").content == b""
    assert web.post("/static/css/site.css").status_code == 405
    for address in ("", "css", "css/nothing.css", "%2e%2e/manage.py", "css/%00"):
        assert web.get(f"/static/{address}").status_code == 404


def test_a_page_announces_every_module_that_its_script_imports(web):
    modules = with_imports("js/pages/leaderboard.js")
    assert {"js/ui/shell.js", "js/core/backoff.js"} < set(modules)
    page = web.get("/leaderboard/").text
    assert re.findall(r'"modulepreload" href="/static/\w+/(.*?)"', page) == modules[1:]


def test_a_plug_ins_board_in_the_wrong_folder_is_reported(settings, tmp_path):
    def warnings():
        return [each.msg for each in checks.run_checks() if each.id == "battlecards.W001"]

    settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, tmp_path]
    (tmp_path / "Jinhua").mkdir()
    (tmp_path / "Jinhua/board.js").touch()
    assert warnings() == [f"No game uses the board {tmp_path}/Jinhua/board.js."]
    (tmp_path / "Jinhua").rename(tmp_path / "jinhua")
    assert warnings() == []
