"""The catalogs that static/js/core/i18n.js reads, and which of them gets each text."""

import json
from pathlib import Path

from babel.messages import Message

# A game's other texts, such as titles, skills and hints, reach the page in English.
_TRANSLATED_ON_THE_SERVER = ("games/warbands/language/", "games/warbands/deck_rules.py")
_HEADER = "// Made by `python manage.py translations`.\n"


def catalogs(
    root: Path, code: str, plural: str, translated: list[tuple[Message, Message]]
) -> dict[Path, str]:
    """Each file with its content. `translated` pairs a marked text with its translation."""
    workshop = _workshop_scripts(root)
    common: dict[str, object] = {}
    workshops: dict[str, object] = {}
    for marked, found in translated:
        if places := {place for place, _ in marked.locations if _reaches_scripts(place)}:
            english = marked.id if isinstance(marked.id, str) else marked.id[0]
            (workshops if places <= workshop else common)[english] = found.string
    folder = root / "static" / "locale"
    return {
        folder / f"{code}.js": (
            f"{_HEADER}globalThis.catalog = "
            f"{{plural: (n) => Number({plural}), texts: {_json(common)}}};\n"
        ),
        folder / f"{code}-workshop.js": (
            f"{_HEADER}Object.assign(globalThis.catalog.texts, {_json(workshops)});\n"
        ),
    }


def _reaches_scripts(place: str) -> bool:
    is_a_games = place.startswith("games/") and not place.startswith(_TRANSLATED_ON_THE_SERVER)
    return is_a_games or place.startswith("static/")


def _workshop_scripts(root: Path) -> set[str]:
    """`{% module %}` gives the second catalog to every page that runs one of these."""
    pages = root.glob("static/js/pages/*.js")
    paths = [
        *root.glob("static/js/workshop/**/*.js"),
        *(page for page in pages if 'from "../workshop/' in page.read_text("utf-8")),
    ]
    return {path.relative_to(root).as_posix() for path in paths}


def _json(texts: dict[str, object]) -> str:
    return json.dumps(texts, ensure_ascii=False, indent=0)
