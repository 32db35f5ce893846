from threading import Event

from django.contrib.auth.hashers import check_password, make_password

from accounts.signing_in import passwords


def test_a_password_is_checked_even_if_the_polite_thread_never_gets_to_run(monkeypatch):
    stored, release = make_password("right"), Event()
    monkeypatch.setattr(passwords, "PATIENCE_SECONDS", 0.01)
    starved = passwords._hashing.submit(release.wait, 30)
    try:
        assert check_password("right", stored)
        assert not check_password("wrong", stored)
        assert not starved.done()
    finally:
        release.set()
