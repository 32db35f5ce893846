"""The manual stays in step with the code."""

import re

import pytest

from accounts.refusals import _HTTP_ONLY, _REFUSALS
from battlecards.management.commands.serve import Command
from decks.urls import urlpatterns as deck_routes
from rooms.calls import CALLS
from rooms.realtime.connection import Close
from tests.support.serve import ROOT
from tournaments import calls  # noqa: F401 (importing it registers the calls)
from tournaments.api import shapes
from tournaments.urls import urlpatterns as tournament_routes

PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
API = "\n".join(
    (ROOT / "docs" / page).read_text()
    for page in ("api.md", "workshop-api.md", "tournament-api.md", "history.md")
)


def rows(page, heading):
    """The cells of each row of the first table under a heading."""
    after = (ROOT / "docs" / page).read_text().split(f"# {heading}\n")[1]
    table = re.search(r"^\|---.*\n((?:\|.*\n)+)", after, re.MULTILINE)[1]
    return [line.split("|")[1:-1] for line in table.splitlines()]


def code_in(*cells):
    return set(re.findall(r"`([\w-]+)\??`", " ".join(cells)))


def source_of(package):
    return "\n".join(path.read_text() for path in (ROOT / package).rglob("*.py"))


def test_the_protocol_page_has_every_call_with_its_arguments():
    documented = {
        name: code_in(row[1]) for row in rows("protocol.md", "Calls") for name in code_in(row[0])
    }
    assert documented.keys() == CALLS.keys()
    for name, call in CALLS.items():
        arguments = set(getattr(call.args, "__struct_fields__", ()))
        assert arguments <= documented[name], name


def test_the_protocol_page_has_every_refusal_with_its_status():
    text = (ROOT / "docs/protocol.md").read_text()
    lists = re.findall(r"\b([45]\d\d) ((?:`\w+`(?:, )?)+)", text)
    documented = {(code, int(status)) for status, codes in lists for code in code_in(codes)}
    assert documented == {(code, status) for code, (status, _) in _REFUSALS.items()}
    assert not _HTTP_ONLY.keys() & re.findall(r'Refusal\(\s*"(\w+)"', source_of("rooms"))


def test_the_api_pages_have_every_refusal_that_only_a_route_gives():
    documented = {
        (code, int(status))
        for status, codes in re.findall(r"\b([45]\d\d) ((?:`\w+`(?:, )?)+)", API)
        for code in code_in(codes)
    }
    assert {(code, status) for code, (status, _) in _HTTP_ONLY.items()} - documented == set()


def test_the_api_pages_have_every_route_of_sets_decks_and_tournaments():
    documented = {re.sub("{.*?}", "*", route) for route in re.findall(r" ([\w{}/.-]+/)[`?]", API)}
    routes = {re.sub("<.*?>", "*", str(route.pattern)) for route in deck_routes + tournament_routes}
    assert routes - documented == set()


def test_the_tournaments_page_has_every_field():
    documented = set(
        re.findall(
            r"\w+", " ".join(re.findall(r"`(.*?)`", (ROOT / "docs/tournament-api.md").read_text()))
        )
    )
    kinds = [kind for name, kind in vars(shapes).items() if name.endswith("Shape")]
    assert {
        *shapes.NEXT,
        *(field for kind in kinds for field in kind.__annotations__),
    } <= documented


def test_the_protocol_page_has_every_close_code():
    assert {int(row[0]) for row in rows("protocol.md", "Closing")} == set(Close)


def test_the_settings_page_has_every_variable_and_flag():
    read = set(re.findall(r'"(BATTLECARDS_\w+|[A-Z]+_URL|PORT)"', source_of("battlecards")))
    assert code_in(*(row[0] for row in rows("settings.md", "Variables"))) == read

    own = re.findall(
        r'"(--\w+)"', (ROOT / f"{Command.__module__.replace('.', '/')}.py").read_text()
    )
    assert code_in(*(row[0] for row in rows("settings.md", "Settings"))) == set(own)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_paths_lead_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    for path in re.findall(r"`(\w+/[\w/.-]+\.(?:py|js|html|css))`", text):
        assert (ROOT / path).exists() or any(ROOT.glob(f"games/*/{path}")), path


def test_the_index_lists_every_page_once():
    index = ROOT / "docs/README.md"
    links = re.findall(r"\]\(([^)#]+\.md)", index.read_text())
    listed = sorted((index.parent / link).resolve() for link in links)
    assert listed == sorted(page.resolve() for page in {*PAGES} - {index, ROOT / "README.md"})


def test_the_readme_leads_every_reader_to_their_part_of_the_index():
    readers = re.findall(r"^## (.*)", (ROOT / "docs/README.md").read_text(), re.MULTILINE)
    linked = re.findall(r"\[([^]]+)\]\(docs/README\.md#", (ROOT / "README.md").read_text())
    assert readers
    assert linked == readers


def test_the_players_pages_hold_no_code():
    pages = sorted(ROOT.glob("docs/players/*.md"))
    assert pages
    for page in pages:
        assert not re.findall(r"```\w+|`[^`\n]+`", page.read_text()), page.name


def test_the_pages_that_the_source_names_exist():
    folders = ("accounts", "battlecards", "bench", "decks", "games", "matches", "rooms", "tests")
    named = set(re.findall(r"\bdocs/[\w/-]+\.md", "\n".join(map(source_of, folders))))
    assert named
    assert {page for page in named if not (ROOT / page).exists()} == set()
