import time
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from django.contrib.auth.hashers import check_password, make_password


def test_slow_passwords_are_checked_once_each_and_one_at_a_time(monkeypatch):
    stored, verify, steps = make_password("right"), PasswordHasher.verify, []

    def slowly(*args):
        steps.append("begin")
        time.sleep(0.5)
        steps.append("end")
        return verify(*args)

    monkeypatch.setattr(PasswordHasher, "verify", slowly)
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(check_password, ("right", "wrong"), [stored] * 2)) == [True, False]
    assert steps == ["begin", "end"] * 2
