"""A real SMTP server on loopback, and a site that sends to it."""

import asyncio
import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.client import PASSWORD, eventually, sign_up
from tests.support.serve import free_port

SITE_URL = "http://cards.example.org"


class MailServer:
    def __init__(self):
        self.port, self.letters, self.tries = free_port(), [], 0
        self.refusal, self.hangs = None, False
        self.start()

    def start(self):
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=30)
        self.controller.start()

    def stop(self):
        self.hangs = False
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.tries += 1
        while self.hangs:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if self.refusal:
            return f"{self.refusal} <{address}>: not now, or not ever"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def link_in(letter, path):
    """Without the site's address."""
    return re.search(f"{SITE_URL}({path}\\S*)", letter.get_content())[1]


def token_in(letter, path="/mail/confirm/"):
    return link_in(letter, path).partition("#")[2]


class Post:
    def __init__(self, site, server):
        self.site, self.server = site, server

    def after(self, seconds=0):
        """The mail that has come by then."""
        self.wait_for_senders()
        self.site.pass_time(seconds)
        self.wait_for_senders()
        letters, self.server.letters = self.server.letters, []
        return letters

    def wait_for_senders(self):
        senders = [process.mail for process in self.site.processes]
        eventually(lambda: all(not each.task or each.task.done() for each in senders))

    def subjects_after(self, seconds=0):
        return [letter["Subject"].partition("] ")[2] for letter in self.after(seconds)]

    def with_address(self, name, address=None):
        """A player who is not on the site."""
        player = self.site.connect(sign_up(self.site.url, name))
        self.site.disconnect(player)
        self.change_address(player, address or f"{name.lower()}@example.org")
        return player

    def change_address(self, player, address):
        player.api("PUT", "me/email/", {"email": address, "password": PASSWORD}).raise_for_status()

    def link_for(self, player):
        player.api("POST", "me/mail/link/").raise_for_status()
        (letter,) = self.after()
        return token_in(letter)

    def subscriber(self, name="Ada", **choices):
        player = self.with_address(name)
        self.site.api("POST", "mail/confirm/", {"token": self.link_for(player)}).raise_for_status()
        player.api("PATCH", "me/mail/", choices).raise_for_status()
        return player
