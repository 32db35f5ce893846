"""The catalogs that static/js/core/i18n.js reads, and which of them gets each text."""

import json
from pathlib import Path

from babel.messages import Message

from battlecards.assets.tags import SECTIONS

# A game's other texts, such as titles, skills and hints, reach the page in English.
_TRANSLATED_ON_THE_SERVER = ("games/warbands/language/", "games/warbands/deck_rules.py")
_HEADER = "// Made by `python manage.py translations`.\n"


def catalogs(
    root: Path, code: str, plural: str, translated: list[tuple[Message, Message]]
) -> dict[Path, str]:
    """Each file with its content. `translated` pairs a marked text with its translation."""
    scripts = {section: _scripts_of(root, section) for section in SECTIONS}
    in_sections = set().union(*scripts.values())
    common: dict[str, object] = {}
    own: dict[str, dict[str, object]] = {section: {} for section in SECTIONS}
    for marked, found in translated:
        places = {place for place, _ in marked.locations if _reaches_scripts(place)}
        english = marked.id if isinstance(marked.id, str) else marked.id[0]
        if places - in_sections:
            common[english] = found.string
            continue
        for section in SECTIONS:
            if places & scripts[section]:
                own[section][english] = found.string
    folder = root / "static" / "locale"
    return {
        folder / f"{code}.js": (
            f"{_HEADER}globalThis.catalog = "
            f"{{plural: (n) => Number({plural}), texts: {_json(common)}}};\n"
        ),
        **{
            folder / f"{code}-{section}.js": (
                f"{_HEADER}Object.assign(globalThis.catalog.texts, {_json(texts)});\n"
            )
            for section, texts in own.items()
        },
    }


def _reaches_scripts(place: str) -> bool:
    is_a_games = place.startswith("games/") and not place.startswith(_TRANSLATED_ON_THE_SERVER)
    return is_a_games or place.startswith("static/")


def _scripts_of(root: Path, section: str) -> set[str]:
    """`{% module %}` gives the section's catalog to every page that runs one of these."""
    pages = root.glob("static/js/pages/*.js")
    paths = [
        *root.glob(f"static/js/{section}/**/*.js"),
        *(page for page in pages if f'from "../{section}/' in page.read_text("utf-8")),
    ]
    return {path.relative_to(root).as_posix() for path in paths}


def _json(texts: dict[str, object]) -> str:
    return json.dumps(texts, ensure_ascii=False, indent=0)
