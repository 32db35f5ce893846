from collections import defaultdict
from itertools import count

import hypothesis
import pytest
import requests
import schemathesis
from django.core.management import call_command
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from accounts.models import User
from matches.models import Rating
from tests.matches.stored import annul, store, store_played, users
from tests.support.client import PASSWORD, sign_up
from tests.support.tournaments import Cup

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
QUICK = hypothesis.settings(
    max_examples=10,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[hypothesis.Phase.generate],
    suppress_health_check=list(hypothesis.HealthCheck),
)


def new_set(site, token):
    file = site.api("GET", "sets/template/").content
    return site.api("POST", "sets/", token=token, files={"file": file}).json()["id"]


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")


@pytest.mark.slow
def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(site, settings):
    settings.RATE_LIMITS = False
    sign_in = sign_up(site.url, "Ada")
    token = sign_in["access"]
    ada, (bo,) = User.objects.get(), users("Bo")
    real = {"id": store_played(ada, bo, rated=True).public_id, "username": "Bo"}
    site.api("POST", f"matches/{real['id']}/review/", token=token).raise_for_status()
    draft = {"name": "Mine", "cards": {}, "draft": True}
    deck, shared = (site.api("POST", "decks/", draft, token).json() for _ in range(2))
    real |= {"set_id": new_set(site, token), "deck_id": deck["id"], "code": shared["code"]}
    cup = Cup(organiser := site.connect(sign_in), [organiser, site.player()])
    cup.start()
    assert cup.do("corrections", round=1, number=1, outcome="draw", reason="Agreed") == 200
    real["tournament_id"] = cup.id
    annul(store(ada, bo, rated=True))
    store(None, ada, None)
    Rating.objects.update(provisional=False, deviation=50, played_at=None)
    schema = schemathesis.openapi.from_dict(site.api("GET", "schema/").json())
    statuses = defaultdict(set)

    def fuzz(operation, session):
        valid = operation.as_strategy()
        invalid = operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)
        takes_input = operation.query or operation.body or operation.path_parameters
        turns = count()

        @QUICK
        @hypothesis.given(case=valid | invalid if takes_input else valid)
        def attempt(case):
            if next(turns) % 2 == 0:  # made-up ids would only ever find a 404
                case.path_parameters = {k: real.get(k, v) for k, v in case.path_parameters.items()}
            response = case.call(site.url, session, {"Authorization": f"Bearer {token}"})
            statuses[operation.label].add(response.status_code)
            case.validate_response(response, checks=CHECKS)

        attempt()

    with requests.Session() as session:
        session.trust_env = False
        for found in schema.get_all_operations():
            fuzz(operation := found.ok(), session)
            session.cookies.clear()
            if site.api("GET", "me/", token=token).status_code == 401:  # that route signed us out
                credentials = {"username": "Ada", "password": PASSWORD}
                token = site.api("POST", "auth/login/", credentials).json()["access"]
            if operation.label == "DELETE /api/v1/sets/{set_id}/":
                real["set_id"] = new_set(site, token)
    reads = {label: seen for label, seen in statuses.items() if label.startswith("GET")}
    assert len(reads) >= 8
    assert {label: seen for label, seen in reads.items() if 200 not in seen} == {}
