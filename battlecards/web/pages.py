"""The HTML pages. Each is a shell: its script fills it from the API and the socket."""

import re
from io import BytesIO

import segno
from django.conf import settings
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from django.urls import path, re_path
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import AVATARS
from accounts.search import MOST_RESULTS
from battlecards.web import home_screen, preferences
from battlecards.web.context import current_site, origin
from decks.api.decks import MOST_PER_USER
from decks.drafts import MOST_SETS
from games import catalog
from games.interface import Json
from games.warbands.parts import PARTS
from tournaments.models import Tournament

_AVATAR_LABELS = {
    "fox": _("Fox"),
    "owl": _("Owl"),
    "wolf": _("Wolf"),
    "cat": _("Cat"),
    "frog": _("Frog"),
    "bear": _("Bear"),
    "crab": _("Crab"),
    "moth": _("Moth"),
    "drake": _("Drake"),
    "golem": _("Golem"),
}
_AVATARS = {name: _AVATAR_LABELS[name] for name in AVATARS}
_TOURNAMENT = r"t/(?P<tournament_id>[0-9A-Za-z]{1,40})"
_MAIL_LINK: Json = {"name": "mail_link", "next": "/account/"}


@require_safe
def page(request: HttpRequest, name: str, **context: object) -> HttpResponse:
    # Scripts cannot see the cookie, and without this hint every visitor would begin with a 401.
    context["has_sign_in"] = bool(request.COOKIES.get(REFRESH_COOKIE))
    context.setdefault("next", request.get_full_path())
    response = render(request, f"pages/{name}.html", context)
    add_never_cache_headers(response)
    preferences.renew(request, response)
    return response


def _campaigns() -> list[Json]:
    """The games that have levels."""
    site = current_site()
    return [
        {
            "name": name,
            "title": game.title,
            "teaches": [each.title for each in catalog.GAMES.values() if each.name in game.teaches],
            "levels": game.levels(),
            "offered": site.offers(name),
        }
        for name, game in catalog.with_levels().items()
    ]


def campaign(request: HttpRequest) -> HttpResponse:
    return page(request, "campaign", campaigns=_campaigns())


def server_error(request: HttpRequest) -> HttpResponse:
    """Asks nothing of the database, which may be what failed."""
    return HttpResponse(render_to_string("500.html", preferences.context(request)), status=500)


def _next_path(request: HttpRequest) -> str:
    """Where to go after signing in: a path on this site, whatever the link asked for."""
    wanted = request.GET.get("next", "")
    is_plain_path = wanted.startswith("/") and wanted.isprintable()
    return wanted if is_plain_path and url_has_allowed_host_and_scheme(wanted, None) else "/"


def sign_in(request: HttpRequest) -> HttpResponse:
    return page(request, "sign_in", next=_next_path(request))


def register(request: HttpRequest) -> HttpResponse:
    invitation = request.GET.get("invitation", "")
    return page(request, "register", next=_next_path(request), invitation=invitation)


@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    # Chat apps glue punctuation to a link, and people type the code with its space.
    digits = re.sub(r"[^0-9]", "", code)
    if len(digits) != 6:
        raise Http404
    if digits != code:
        return redirect("room", code=digits)
    return page(request, "room", code=code, spaced_code=f"{code[:3]} {code[3:]}")


@require_safe
def tournament(request: HttpRequest, name: str, tournament_id: str) -> HttpResponse:
    """Its name is for the preview of a link, which runs no script."""
    try:
        found = Tournament.objects.filter(public_id=tournament_id).first()
    except Error:  # during an outage, the page that reconnects is still needed
        found = None
    shown_name = found.shown_name if found else None
    return page(request, name, tournament_id=tournament_id, tournament_name=shown_name)


@require_safe
@cache_control(private=True, max_age=24 * 3600)
def invitation_code(request: HttpRequest, address: str, **parts: str) -> HttpResponse:
    """Drawn for any code or id, so it does not tell which rooms and tournaments exist."""
    picture = BytesIO()
    segno.make_qr(origin(request) + address.format(**parts), error="m").save(
        picture, kind="svg", scale=8, light="#fff", xmldecl=False, svgclass=None, lineclass=None
    )
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_safe
def shared_deck(request: HttpRequest, code: str) -> HttpResponse:
    # Chat apps glue punctuation to a link.
    plain = re.sub(r"[^0-9A-Za-z]", "", code)
    if not plain:
        raise Http404
    return page(request, "shared_deck", code=plain)


@require_safe
def card_set(request: HttpRequest, set_id: str) -> HttpResponse:
    # Chat apps glue punctuation to a link.
    plain = re.sub(r"[^0-9a-z]", "", set_id.lower())
    if not plain:
        raise Http404
    return page(request, "set", set_id=plain)


def set_editor(request: HttpRequest, set_id: str) -> HttpResponse:
    parts = {part: list(names) for part, names in PARTS.items()}
    return page(request, "set_editor", set_id=set_id, parts=parts)


def rules(request: HttpRequest, game: str) -> HttpResponse:
    try:
        return page(request, f"rules/{game}")
    except TemplateDoesNotExist:
        raise Http404 from None


def history(request: HttpRequest) -> HttpResponse:
    games = catalog.GAMES.values()
    heroes = {hero["name"]: hero["title"] for game in games for hero in game.heroes()}
    return page(request, "history", campaigns=_campaigns(), heroes=heroes)


def profile(request: HttpRequest, username: str) -> HttpResponse:
    return page(request, "profile", username=username, campaigns=_campaigns())


def forgot(request: HttpRequest) -> HttpResponse:
    return page(request, "forgot", next=_next_path(request), sends_mail=settings.CAN_SEND_MAIL)


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    return JsonResponse(home_screen.manifest(), content_type="application/manifest+json")


urlpatterns = [
    # static/js/service-worker.js keeps this one, to show when the site cannot be reached.
    path("offline/", page, {"name": "offline"}, name="offline"),
    path("manifest.webmanifest", manifest, name="manifest"),
    re_path(r"^u/(?P<username>[^/]{1,100})/?$", profile, name="profile"),
    path("forgot/", forgot, name="forgot"),
    path("reset/", page, {"name": "reset", "next": "/"}, name="reset"),
    path("mail/confirm/", page, _MAIL_LINK | {"confirming": True}, name="confirm-address"),
    path("mail/unsubscribe/", page, _MAIL_LINK, name="unsubscribe"),
    path("", page, {"name": "home"}, name="home"),
    path("signin/", sign_in, name="sign-in"),
    path("register/", register, name="register"),
    re_path(
        r"^r/(?P<code>[0-9]{6})/qr\.svg$", invitation_code, {"address": "/r/{code}"}, name="qr"
    ),
    re_path(r"^r/(?P<code>.{1,40})$", room, name="room"),
    path("tournaments/", page, {"name": "tournaments"}, name="tournaments"),
    re_path(
        rf"^{_TOURNAMENT}/qr\.svg$",
        invitation_code,
        {"address": "/t/{tournament_id}"},
        name="tournament-qr",
    ),
    re_path(rf"^{_TOURNAMENT}/projector/?$", tournament, {"name": "projector"}, name="projector"),
    # Chat apps glue punctuation to a link.
    re_path(rf"^{_TOURNAMENT}\W{{0,4}}$", tournament, {"name": "tournament"}, name="tournament"),
    path("campaign/", campaign, name="campaign"),
    re_path(r"^rules/(?P<game>[a-z0-9_]{1,40})/$", rules, name="rules"),
    path("decks/", page, {"name": "decks", "limit": MOST_PER_USER}, name="decks"),
    re_path(r"^decks/(?P<deck_id>[\w-]{1,64})/$", page, {"name": "deck"}, name="deck"),
    re_path(r"^d/(?P<code>.{1,40})$", shared_deck, name="shared-deck"),
    re_path(
        r"^workshop/(?P<set_id>[\w-]{1,40})/balance/$", page, {"name": "balance"}, name="balance"
    ),
    re_path(r"^sets/(?P<set_id>.{1,60})$", card_set, name="set"),
    path("workshop/", page, {"name": "workshop", "limit": MOST_SETS}, name="workshop"),
    re_path(r"^workshop/(?P<set_id>[\w-]{1,40})/$", set_editor, name="set-editor"),
    path("friends/", page, {"name": "friends", "most_results": MOST_RESULTS}, name="friends"),
    path("history/", history, name="history"),
    path("leaderboard/", page, {"name": "leaderboard"}, name="leaderboard"),
    path("account/", page, {"name": "account", "avatars": _AVATARS}, name="account"),
    re_path(r"^m/(?P<match_id>[\w-]{1,64})/?$", page, {"name": "match"}, name="match"),
    re_path(r"^play/(?P<match_id>[\w-]{1,64})\W{0,4}$", page, {"name": "play"}, name="play"),
]
