import re
import subprocess
import sys

from django.core.management import call_command

from accounts.models import User
from matches.models import Rating
from tests.matches.stored import annul, store, store_played, users
from tests.support.client import sign_up

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"
# After one of these, the rest would be tried signed out. So they go last, as another user.
ENDS_THE_SIGN_IN = "(?i)logout|password|sign.?outs?|sign.?ins|everywhere|delet"
CONFIG = """
[[operations]]
include-path-regex = "matches/.id."
parameters = {{ "path.id" = "{match}" }}
[[operations]]
include-path-regex = "username"
parameters = {{ "path.username" = "Bo" }}
"""


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")


def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(site, settings, tmp_path):
    settings.RATE_LIMITS = False
    token = sign_up(site.url, "Ada")["access"]
    ada, (bo,) = User.objects.get(), users("Bo")
    match = store_played(ada, bo, rated=True)
    annul(store(ada, bo, rated=True))
    store(None, ada, None)
    Rating.objects.update(provisional=False)
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(match=match.public_id))
    flags = f"--checks {CHECKS},response_schema_conformance --phases examples,fuzzing --seed 1"
    flags += " --max-examples 12 --generation-database none --suppress-health-check all --no-color"
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{site.url}/api/v1/schema/"),
            *("--header", f"Authorization: Bearer {token}", *flags.split()),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert int(re.search(r"(\d+) generated", run.stdout)[1]) > 100
    print(run.stdout)
