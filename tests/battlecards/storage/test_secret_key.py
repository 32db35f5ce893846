import pytest

from tests.battlecards.storage.sites import refusal
from tests.support.client import PASSWORD, api, sign_up

pytestmark = pytest.mark.slow

OTHER = {"BATTLECARDS_SECRET_KEY": "another key, and long enough to be one"}


def test_a_process_with_another_key_refuses_to_start_and_harms_nobody(serve):
    guest = sign_up(serve.url)
    line = refusal(serve.manage("serve", "--port", "0", **OTHER))
    assert "BATTLECARDS_SECRET_KEY is not this site's" in line
    assert "manage.py change_secret_key" in line
    assert refusal(serve.manage("backup", "backups", **OTHER)) == line
    assert "Stop it first" in refusal(serve.manage("change_secret_key", **OTHER))
    serve.stop()
    assert "own already" in refusal(serve.manage("change_secret_key"))
    assert api(serve.start().url, "GET", "me/", token=guest["access"]).is_success


def test_changing_the_key_ends_every_token_and_no_password(serve):
    ada = sign_up(serve.url, "Ada")
    tokens = [ada["access"], api(serve.url, "POST", "tokens/", token=ada["access"]).json()["token"]]
    serve.stop()
    (serve.data_dir / "secret_key").unlink()
    assert "secret_key is not this site's" in refusal(serve.manage("serve", "--port", "0"))
    assert "API tokens ended: 1" in serve.manage("change_secret_key").stdout
    serve.start()
    assert [api(serve.url, "GET", "me/", token=token).status_code for token in tokens] == [401] * 2
    assert api(
        serve.url, "POST", "auth/login/", {"username": "Ada", "password": PASSWORD}
    ).is_success
