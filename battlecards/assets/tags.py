"""Template tags that tell the browser of every module at once.

Left alone, it would learn of each level of imports one round trip after the last.
"""

import posixpath
import re
from functools import cache

from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from battlecards.assets.files import own_files

register = Library()
# Folders of static/js/ whose texts have a catalog of their own, which a first visit goes without.
SECTIONS = ("workshop", "tournaments", "review", "retry")
_IMPORT = re.compile(r'^(?:import|export)\s(?:[\w\s{},*$]*\sfrom\s*)?"(\.[^"]+)"', re.MULTILINE)


def with_imports(*names: str) -> list[str]:
    """These files and all that they import, but for what they load later with `import()`."""
    found = list(dict.fromkeys(names))
    for name in found:
        for address in _IMPORT.findall(own_files()[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
            if imported not in found:
                found.append(imported)
    return found


def _links(relation: str, names: list[str]) -> SafeString:
    return format_html_join("", '<link rel="{}" href="{}">', ((relation, static(n)) for n in names))


@register.simple_tag
def module(name: str) -> SafeString:
    """A page's script, after the texts of the sections that it imports from."""
    return _module(name, get_language())


@cache
def _module(name: str, language: str) -> SafeString:
    names = with_imports(name)
    used = [each for each in SECTIONS if any(n.startswith(f"js/{each}/") for n in names)]
    return format_html(
        '{}<script type="module" src="{}"></script>{}',
        format_html_join("", "{}", ((catalog(f"{language}-{each}"),) for each in used)),
        static(name),
        _links("modulepreload", names[1:]),
    )


@register.simple_tag
@cache
def later_module(name: str, *pages: str) -> SafeString:
    """What a page's `import()` of this script will need, beyond what all these pages have."""
    there = set.intersection(*(set(with_imports(page)) for page in pages))
    return _links("modulepreload", [each for each in with_imports(name) if each not in there])


@register.simple_tag
def catalog(stem: str) -> str:
    """The scripts' texts, which English does not need. Deferred scripts and modules run in the
    page's order, so this holds up no drawing and is still there for the first module."""
    name = f"locale/{stem}.js"
    if name not in own_files():
        return ""
    return format_html('<script defer src="{}"></script>', static(name))
