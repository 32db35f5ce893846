"""A real SMTP server on loopback, which wants a login."""

import ssl
from contextlib import ExitStack

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.client import PASSWORD, api, eventually
from tests.support.serve import free_port
from tests.support.tls import make_certificate

pytestmark = [
    pytest.mark.any_stack,
    pytest.mark.filterwarnings("ignore:.*(login_data|Requiring AUTH)"),
]


class Mailbox:
    def __init__(self):
        self.logins, self.letters = [], []

    def authenticate(self, server, session, envelope, mechanism, data):
        encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((data.login, data.password, encrypted))
        return AuthResult(success=True)

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(envelope.rcpt_tos)
        return "250 OK"


@pytest.fixture
def ask_for_a_link(launch, tmp_path):
    certificate, key = make_certificate(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)

    def ask(scheme, offers, trusted=True):
        box, port = Mailbox(), free_port()
        rules = {"authenticator": box.authenticate, "auth_require_tls": False}
        rules |= {offers: tls} if offers else {}
        smtp = Controller(box, "127.0.0.1", port, ready_timeout=30, **rules)
        smtp.start()
        running.callback(smtp.stop)
        site = launch(
            BATTLECARDS_EMAIL_URL=f"{scheme}://me@example.org:50%off%2F@localhost:{port}",
            BATTLECARDS_URL="http://cards.example.org",
            **({"SSL_CERT_FILE": certificate} if trusted else {}),
        ).wait_until_up()
        account = {"username": "Ada", "password": PASSWORD, "email": "ada@example.org"}
        api(site.url, "POST", "auth/register/", account)
        answer = api(site.url, "POST", "auth/forgot/", {"account": "Ada"})
        eventually(lambda: box.letters if answer.is_success else "no reset link" in site.log)
        return box, site.log

    with ExitStack() as running:
        yield ask


@pytest.mark.parametrize(
    ("scheme", "offers"),
    [("smtp+tls", "tls_context"), ("smtp+ssl", "ssl_context"), ("smtp", "tls_context")],
)
def test_a_login_travels_encrypted(ask_for_a_link, scheme, offers):
    box, _ = ask_for_a_link(scheme, offers)
    assert box.logins == [(b"me@example.org", b"50%off/", True)]
    assert box.letters == [["ada@example.org"]]


@pytest.mark.parametrize(
    ("offers", "cause"), [(None, "STARTTLS"), ("tls_context", "CERTIFICATE_VERIFY_FAILED")]
)
def test_a_server_that_cannot_keep_it_secret_gets_no_password(ask_for_a_link, offers, cause):
    box, log = ask_for_a_link("smtp", offers, trusted=False)
    assert (box.logins, box.letters) == ([], [])
    assert cause in log
