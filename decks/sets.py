"""Stores the versions of sets, and reads them back."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

import msgspec
from django.db import transaction
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import SiteSettings
from accounts.refusals import Refusal
from decks import authors, shipped
from decks.models import SetVersion, StoredSet
from games.interface import CardSource
from games.warbands.cards import CardSet, Deck
from matches.options import CORE_SET

CORE_NAME = gettext_noop("Core set")
VERSIONS_IN_MEMORY = 32
STARTER_PREFIX = "starter-"


@dataclass(frozen=True, eq=False)
class Version:
    """A version of a set, ready for use."""

    set_id: str
    name: str
    number: int
    content: CardSet
    state: str = StoredSet.State.ACTIVE
    by_player: bool = False

    @property
    def source(self) -> CardSource:
        return CardSource(self.set_id, self.number, self.content)

    @property
    def titles(self) -> dict[str, str]:
        """Its names in the reader's language."""
        return self.content.translations.get(get_language() or "", {})

    @cached_property
    def starter_names(self) -> dict[str, str]:
        """By their ids, which stay the same from one version to the next."""
        return {
            f"{STARTER_PREFIX}{hashlib.sha256(name.encode()).hexdigest()[:10]}": name
            for name in self.content.starter_decks
        }

    def hero_named(self, typed: str) -> str:
        """As the set spells it, or else as it was typed."""
        return next((h for h in self.content.heroes if names.key(h) == names.key(typed)), typed)

    def deck(self, hero: str, cards: dict[str, int]) -> Deck:
        """With names as the set spells them. Those that it does not have are kept."""
        counts: dict[str, int] = {}
        for typed, copies in cards.items():
            known = typed in self.content.by_name
            name = typed if known else self._spellings.get(names.key(typed), typed)
            if copies:
                counts[name] = counts.get(name, 0) + copies
        return Deck(self.hero_named(hero), counts)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {names.key(name): name for name in self.content.by_name}


def find(set_id: str, number: int | None = None) -> Version | None:
    """The latest version, unless `number` is given."""
    if not re.fullmatch("[a-z0-9-]{1,40}", set_id):
        return None
    versions = SetVersion.objects.filter(set=set_id).order_by("-number")
    wanted = versions if number is None else versions.filter(number=number)
    stamps = wanted.values_list("set__name", "set__state", "set__owner", "number", "digest")
    found = stamps.first()
    if not found and set_id == CORE_SET and not versions.exists():
        update_core()  # the database was emptied under this process
        found = stamps.first()
    return _read(set_id, *found) if found else None


def latest(set_id: str) -> Version:
    """Of a set that is known to exist."""
    version = find(set_id)
    assert version
    return version


def playable(set_id: str) -> Version:
    """The latest version, if new matches, decks and copies may be made from it. Else a Refusal."""
    version = find(set_id.lower())
    if version is None:
        raise Refusal("not_found", _("There is no such set of cards."))
    if refusal := why_unplayable(version):
        raise refusal
    return version


def why_unplayable(version: Version) -> Refusal | None:
    if version.state == StoredSet.State.DELETED:
        return Refusal("set_gone", _("This set of cards has been deleted."))
    if version.state == StoredSet.State.TAKEN_DOWN:
        return Refusal("set_gone", _("A moderator has taken this set of cards down."))
    if version.by_player and not authors.workshop_is_open(SiteSettings.current()):
        return Refusal("workshop_off")
    return None


def hero_names() -> set[str]:
    """In any version of the sets that come with the site. Players' sets may be secret."""
    versions = SetVersion.objects.filter(set__owner=None, set__state=StoredSet.State.ACTIVE)
    return {hero for heroes in versions.values_list("heroes", flat=True) for hero in heroes}


def is_listed(version: Version) -> bool:
    """Whether people who were not given its id may learn of it."""
    return not version.by_player or StoredSet.objects.get(pk=version.set_id).listed


def publish(set_id: str, name: str, content: CardSet, digest: str = "") -> None:
    """Add a version, unless the latest one was read from the same source."""
    encoded = msgspec.json.encode(content)
    digest = digest or hashlib.sha256(encoded).hexdigest()
    with transaction.atomic():
        # The lock makes processes that start together add one version between them.
        locking = StoredSet.objects.select_for_update(no_key=True)
        stored, _is_new = locking.get_or_create(id=set_id, defaults={"name": name})
        number, latest_digest = latest_stamp(set_id)
        if digest != latest_digest:
            stored.versions.create(
                number=number + 1, content=encoded.decode(), heroes=content.heroes, digest=digest
            )


def update_core() -> None:
    """Once per start, so that an old and a new release can run side by side."""
    digest = shipped.digest()
    if digest != latest_stamp(CORE_SET)[1]:
        publish(CORE_SET, CORE_NAME, shipped.core_set(), digest)


def latest_stamp(set_id: str) -> tuple[int, str]:
    versions = SetVersion.objects.filter(set=set_id).order_by("-number")
    return versions.values_list("number", "digest").first() or (0, "")


@lru_cache(VERSIONS_IN_MEMORY)
def _read(
    set_id: str, name: str, state: str, owner: int | None, number: int, digest: str
) -> Version:
    """`digest` is in the cache's key because a restored backup can give a number out again."""
    row = SetVersion.objects.get(set=set_id, number=number)
    content = msgspec.json.decode(row.content, type=CardSet)
    by_player = owner is not None or state != StoredSet.State.ACTIVE  # deleting drops the owner
    return Version(set_id, name, number, content, state, by_player)
