"""The Spanish is whole, and the check that says so can fail."""

import re
from html.parser import HTMLParser
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.template import Context, Template
from django.utils import translation
from msgspec.structs import asdict

from battlecards.translations.sources import marked_texts
from games import catalog
from tests.support.client import sign_up
from tests.support.pages import PAGES

SOURCES = {
    "games/dice.py": 'gettext_noop("Roll")\nngettext_lazy("One die", "%(count)s dice", "count")',
    "templates/page.html": """{% load i18n %}
        {% include "field.html" with label=_("Name") %}
          {% translate "Light" context "theme" %}
        {% blocktranslate %}<a href="{{ to }}">Join</a> {{ name }}{% endblocktranslate %}""",
    "static/js/page.js": 'const text = /["]/.test(a) ? `${_("Hi, %(name)s", { name })}!` : _(b);',
    "static/js/workshop/sheet.js": '_("Draft"); _("Hi, %(name)s");',
    "static/js/pages/sheet.js": 'import { a } from "../workshop/sheet.js"; _("Publish");',
    "static/js/tournaments/table.js": '_("Draft"); _("Bye");',
    "games/warbands/language/errors.py": 'gettext_noop("No such word")',
}
SPANISH = {
    "Roll": "Tirar",
    "%(count)s dice": "%(count)s dados",
    "Name": "Nombre",
    "Light": "Claro",
    r"<a href=\"%(to)s\">Join</a> %(name)s": r"<a href=\"%(to)s\">Únete</a> a %(name)s",
    "Hi, %(name)s": "Hola, %(name)s",
    "Draft": "Borrador",
    "Publish": "Publicar",
    "Bye": "Descansa",
    "No such word": "No existe",
}


def faults(*arguments):
    listed = StringIO()
    try:
        call_command("translations", *arguments, stdout=listed)
    except CommandError:
        return listed.getvalue().splitlines()
    return []


def test_every_marked_text_is_translated():
    assert faults("--check") == []


@pytest.fixture
def project(tmp_path, settings):
    """A small project, translated as docs/translating.md says."""
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    for name, source in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    assert len(faults()) == len(SPANISH)
    po = tmp_path / "locale/es/LC_MESSAGES/django.po"
    text = po.read_text()
    for english, spanish in SPANISH.items():
        before, rest = text.split(f'"{english}"\n')
        entry, after = rest.split("\n\n", 1)
        text = f'{before}"{english}"\n' + entry.replace('""', f'"{spanish}"') + f"\n\n{after}"
    po.write_text(text)
    made = ["django.mo", "es.js", "es-workshop.js", "es-tournaments.js"]
    assert faults("--check") == [f"es: out of date: {name}" for name in made]
    assert faults() == []
    return tmp_path


def test_django_and_the_scripts_get_the_translations(project):
    with translation.override("es"):
        assert translation.pgettext("theme", "Light") == "Claro"
        assert translation.ngettext("One die", "%(count)s dice", 2) == "%(count)s dados"
    for name, texts in {
        "es.js": ["Tirar", "%(count)s dados", "Hola, %(name)s"],
        "es-workshop.js": ["Borrador", "Publicar"],
        "es-tournaments.js": ["Borrador", "Descansa"],
    }.items():
        script = (project / "static/locale" / name).read_text()
        assert [text for text in SPANISH.values() if text in script] == texts


@pytest.mark.django_db
@pytest.mark.any_stack
def test_only_pages_that_run_the_workshops_scripts_get_its_texts(client):
    def has_them(html):
        return bool(re.search(r'locale/es-workshop\.js"></script><script type="module"', html))

    tag = Template("{% module 'js/workshop/text-field.js' %}")
    with translation.override("en"):
        assert "locale/" not in tag.render(Context())
    with translation.override("es"):
        assert has_them(tag.render(Context()))
    for page in ("/", "/r/123456"):
        assert not has_them(client.get(page, headers={"Accept-Language": "es"}).text)


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("dice.py", "\n", '\n_("Reroll")\n', "missing: 'Reroll' in games/dice.py"),
        ("dice.py", 'gettext_noop("Roll")', "", "stale: 'Roll'"),
        ("dice.py", "s dice", "s more dice", "missing: ('One die'"),
        ("django.po", 'msgstr[1] "%(count)s dados"', 'msgstr[1] ""', "missing: ('One die'"),
        ("django.po", 'msgid "Roll"', '#, fuzzy\nmsgid "Roll"', "missing: 'Roll'"),
        ("django.po", "Hola, %(name)s", "Hola, %(nombre)s", "wrong placeholder"),
        ("django.po", "Hola, %(name)s", "Hola", "wrong placeholder"),
        ("django.po", "Hola, %(name)s", "Hola, %(name)s al 100%", "wrong placeholder"),
        ("django.po", "Únete</a>", "Únete", "wrong placeholder"),
        ("django.po", "Nombre", "Apodo", "out of date: django.mo"),
    ],
)
def test_the_check_names_each_fault(project, file, old, new, fault):
    (path,) = project.rglob(file)
    path.write_text(path.read_text().replace(old, new))
    assert faults("--check")[0].startswith(f"es: {fault}")


class Words(HTMLParser):
    """What a person reads or hears on a page."""

    def __init__(self, html):
        super().__init__()
        self.found = set()
        self.feed(re.sub(r"<(script|code)\b.*?</\1>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("aria-label", "title", "placeholder", "alt"):
                self.handle_data(value)

    def handle_data(self, data):
        if re.search(r"[A-Za-z]{3}", data.replace(" min", "")):
            self.found.update(data.strip().split(" · "))


@pytest.mark.django_db
@pytest.mark.any_stack
def test_no_page_has_a_text_that_was_never_marked(client):
    same_in_both = {"Battlecards", "English", "Español", "CSV", "NDJSON", "Ada"}
    with translation.override("es"):
        translated = set(translation.trans_real.catalog()._catalog._catalogs[0].values())
    for page in (*PAGES, "/nowhere"):
        english, spanish = (
            Words(client.get(page, headers={"Accept-Language": code}).text).found
            for code in ("en", "es")
        )
        assert english & spanish - same_in_both - translated == set(), page


def test_what_the_games_say_of_themselves_reaches_the_scripts(settings):
    script = (settings.STATICFILES_DIRS[0] / "locale/es.js").read_text()
    heroes = catalog.latest("heroes").heroes()
    skills = [skill for hero in heroes for skill in hero["skills"]]
    games = [catalog.describe(game) for game in catalog.GAMES.values()]
    levels = map(asdict, catalog.latest(catalog.CAMPAIGN).levels())
    for thing in (*games, *heroes, *skills, *levels):
        for field in thing.keys() & {"title", "text", "teaches", "goal"}:
            assert f'\n"{thing[field]}": ' in script


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.5", "", "es"),
        ("fr,es;q=0.5", "", "es"),
        ("fr", "", "en"),
        ("es", "en", "en"),
        ("en", "es", "es"),
        ("es", "xx", "es"),
    ],
)
@pytest.mark.any_stack
def test_the_switch_comes_before_the_browser(client, settings, accepted, cookie, language):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = cookie
    headers = {"Accept-Language": accepted}
    assert f'<html lang="{language}"' in client.get("/", headers=headers).text
    refusal = client.get("/api/v1/users/nobody/", headers=headers).json()["message"]
    assert refusal.startswith({"en": "There is no player", "es": "No hay ningún jugador"}[language])
    assert '<html lang="en"' in client.get("/admin/login/", headers=headers).text


def test_refusals_from_the_database_threads_are_in_each_sockets_language(site):
    spanish = site.connect(sign_up(site.url), additional_headers={"Accept-Language": "es"})
    english = site.player()
    for client, words in [(spanish, "Esa sala no existe"), (english, "There is no such room")] * 2:
        client.send("join_room", code=999999)
        assert client.answer()["ret"]["message"].startswith(words)


def test_texts_are_found_in_and_after_nested_template_strings(tmp_path):
    script = tmp_path / "static/js/page.js"
    script.parent.mkdir(parents=True)
    script.write_text(
        'html`${own ? html`<a href="/sets/${id}/">${_("Edit")}</a>` : ""} ${_("Copy")}`;\n'
        '// It\'s after them.\nngettext("A card", "Cards", count);'
    )
    found = [message.id for message in marked_texts(tmp_path) if message.id]
    assert found == ["Edit", "Copy", ("A card", "Cards")]
