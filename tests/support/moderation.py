import re

from django.contrib.auth.models import Group
from django.test import Client as Browser

from accounts.models import User


class Staff:
    """Somebody signed in to the admin."""

    def __init__(self, name="Mod", owner=False):
        self.user = User.objects.create(username=name, is_staff=True, is_superuser=owner)
        self.user.groups.add(Group.objects.get(name="Moderators"))
        self.browser = Browser()
        self.browser.force_login(self.user)

    def get(self, path, **query):
        return self.browser.get(f"/admin/{path}", query, follow=True)

    def post(self, path, **form):
        return self.browser.post(f"/admin/{path}", form, follow=True)

    def act(self, model, action, pk):
        return self.post(f"{model}/", action=action, _selected_action=pk)

    def decide(self, page, verdict, **form):
        form = {"reason": "Be kind.", "hours": 24, "browser": "on"} | form
        return self.post(f"{page}/change/", verdict_form="", verdict=verdict, **form)

    @staticmethod
    def told(response):
        """The messages at the top of the page."""
        return re.findall(r'<li class="(?:success|warning|error)">(.*?)</li>', response.text)

    def sanction(self, player, verdict, **form):
        return self.decide(f"accounts/user/{player.sign_in['user']['id']}", verdict, **form)
