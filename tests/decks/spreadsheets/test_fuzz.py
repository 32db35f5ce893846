"""Damaged files get a draft or a refusal. A hang would outlast the client's patience."""

import random
import re

import pytest

from decks.models import StoredSet
from tests.decks.spreadsheets.files import as_ods, as_text, as_xlsx, unzipped, upload, zipped

PIECES = [
    *(b'"', b",", b";", b"\t", b"\r", b"\n", b"\0", b"\xff", b"\xed\xa0\x80", b"<", b"&#0;"),
    *(b"sep=;\n", b"name", b"%(a)s", b"_xD800_", b"_x0000_", b"9" * 5000, b"\xe2\x80\xae"),
]
NUMBERS = [b"0", b"-1", b"7", b"1e999", b"NaN", b"1048577", b"4294967295", b"9" * 30]


def damage(data, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        numbers = [found.span() for found in re.finditer(rb"\d+(?=[\"<,;\t])", data)]
        texts = [found.span(1) for found in re.finditer(rb">([^<>]+)<", data)]
        (start, end), pieces = chance.choice(
            [
                ((at, at), PIECES),
                ((at, at + chance.randint(1, 20)), [b"", chance.randbytes(2), data[at:][:90] * 2]),
                (chance.choice(numbers or [(at, at)]), NUMBERS),
                (chance.choice(texts or [(at, at)]), PIECES),
            ]
        )
        data = data[:start] + chance.choice(pieces) + data[end:]
    return data


def damaged_text(chance):
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return damage(as_text(separator=chance.choice(",;\t")).encode(encoding), chance)


def damaged_workbook(chance):
    parts = unzipped(chance.choice([as_xlsx, as_ods])())
    if chance.random() < 0.15:
        return damage(zipped(parts), chance)
    name = chance.choice([name for name in parts if re.search(r"(1|Strings|content)\.xml", name)])
    return zipped(parts | {name: damage(parts[name], chance)})


@pytest.mark.parametrize(("damaged", "count"), [(damaged_text, 30), (damaged_workbook, 20)])
def test_no_file_gets_a_server_error(site, settings, damaged, count):
    settings.RATE_LIMITS = False
    ann, statuses = site.player("Ann"), set()
    for seed in range(count):
        answer = upload(ann, damaged(random.Random(seed)), "drafts/import/")
        assert answer.status_code == 201 or answer.json()["code"] == "bad_cards", seed
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            assert ann.api("GET", f"drafts/{answer.json()['id']}/export/").status_code == 200, seed
            StoredSet.objects.exclude(owner=None).update(state="deleted")
    assert statuses == {201, 400}
