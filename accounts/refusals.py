"""Every way in which a call or a request is refused.

What only a program can cause is not translated.
"""

from collections.abc import Mapping
from math import ceil

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

# The socket's codes. The REST API uses some of them too.
_REFUSALS = {
    "bad_request": (400, "The call could not be read."),
    "bad_deck": (400, _("That deck cannot be played.")),
    "illegal_action": (400, _("That move is not allowed now.")),
    "bad_token": (401, _("That token is not valid, or its sign-in has ended.")),
    "not_signed_in": (401, "Sign in first: send `hello` with a token."),
    "blocked": (403, _("You cannot share a room with somebody who is there.")),
    "game_not_offered": (403, _("This site does not offer that game.")),
    "in_tournament": (403, _("In a tournament, the seats, heroes and decks are fixed.")),
    "level_locked": (403, _("Win the level before it first.")),
    "members_only": (403, _("This site is for its members only. Sign in first.")),
    "muted": (403, _("You cannot chat.")),
    "removed": (403, _("The host has removed you from that room.")),
    "no_spectators": (403, _("That room does not allow spectators.")),
    "not_accepting": (403, _("That player is not accepting challenges from you.")),
    "not_entered": (403, _("Only its players and its organiser can chat in a tournament.")),
    "not_host": (403, _("Only the room's host can do that.")),
    "not_seated": (403, _("You have no seat here.")),
    "people_only": (403, _("The queue is for people. A bot account plays in rooms.")),
    "registered_only": (
        403,
        _("Rated matches are for registered players. Create an account first."),
    ),
    "workshop_off": (403, _("This site has turned its workshop off.")),
    "challenge_gone": (404, _("That challenge is no longer open.")),
    "not_found": (404, "Not found."),
    "player_not_found": (404, _("There is no player with that name.")),
    "room_not_found": (404, _("There is no such room. It may have closed.")),
    "set_gone": (404, _("This set of cards has been deleted.")),
    "unknown_call": (404, "There is no call of that name."),
    "already_in_room": (409, _("You are already in a room. Leave it first.")),
    "challenge_accepted": (409, _("That has just been accepted.")),
    "game_removed": (409, _("This site no longer has that game, so it cannot replay the match.")),
    "game_started": (409, _("The match has already started.")),
    "in_match": (409, _("The match is still going on. Finish it or give up first.")),
    "name_taken": (409, _("A public room already has that name.")),
    "match_live": (409, _("That match is still being played. Come back when it is over.")),
    "no_match": (409, _("That match is not being played.")),
    "no_queue": (409, _("That game has no quick match. Join a room, or create one.")),
    "no_retry": (409, _("Matches of that game cannot be tried again.")),
    "not_in_room": (409, _("You are not in a room.")),
    "not_ready": (409, _("The match starts when its players want it.")),
    "not_your_turn": (409, _("It is not your turn.")),
    "opponent_present": (409, _("Your opponent has not been away for a minute.")),
    "retry_too_long": (
        409,
        _("Too much has happened by that move to play on from it. Pick an earlier one."),
    ),
    "room_full": (409, _("That room is full.")),
    "seat_taken": (409, _("That seat is taken.")),
    "seats_empty": (409, _("Not all seats are taken yet.")),
    "stale_ply": (409, _("The match has moved on since you chose that move.")),
    "too_many_challenges": (
        409,
        _("Too many of your challenges are waiting for an answer. Cancel some first."),
    ),
    "too_few_coins": (409, _("You cannot pay the ante. Your coins are topped up once a day.")),
    "too_many_matches": (409, "That would be too many matches at once."),
    "too_many_open": (409, "This socket has too many matches open."),
    "tournament_over": (409, _("That tournament is over.")),
    "queue_paused": (429, _("You left quick matches at their start.")),
    "rate_limited": (429, _("That was too much too quickly.")),
    "game_failed": (500, _("The game's rules have a fault, so the match counts for nobody.")),
    "server_error": (500, _("Something went wrong on the server.")),
    "busy": (503, _("The server is very busy.")),
    "unavailable": (503, _("The server cannot reach its database. Send that again in a moment.")),
}
_HTTP_ONLY = {
    "bad_cards": (400, _("Those cards cannot be played yet.")),
    "banned": (401, "This account is banned."),
    "foreign_origin": (403, "Other sites may not sign in here."),
    "invitation_needed": (403, _("You need an invitation.")),
    "not_organiser": (403, _("Only the tournament's organiser can do that.")),
    "registration_closed": (403, _("This site takes no new accounts.")),
    "set_taken_down": (403, _("A moderator has taken that set down.")),
    "staff": (403, "A staff account must lose its rights before it is deleted."),
    "token_not_allowed": (403, "An API token cannot change its account."),
    "deck_changed": (409, _("That deck has been changed somewhere else since you opened it.")),
    "draft_changed": (409, _("That set has been changed somewhere else since you opened it.")),
    "entries_closed": (409, _("That tournament takes no more players.")),
    "not_correctable": (409, _("That result can no longer be corrected.")),
    "too_few_players": (409, _("A tournament needs two players, and one must be a person.")),
    "too_many_tournaments": (409, "That account has as many tournaments under way as it may."),
    "tournament_full": (409, _("That tournament is full.")),
    "tournament_not_started": (409, _("That tournament has not started yet.")),
    "tournament_started": (409, _("That tournament has already started.")),
    "renamed_recently": (409, "That account has changed its name in the last 30 days."),
    "report_running": (409, "That account already has a balance report under way."),
    "too_many_friends": (409, "That account has as many friends or requests as it may."),
    "too_many_sets": (409, "That account has as many sets as it may keep."),
    "too_many_versions": (
        409,
        _(
            "Your sets' versions fill the space that an account has. To make room, export a set, "
            "delete it, and import it again."
        ),
    ),
    "too_many_decks": (409, "That account has as many decks as it may keep."),
    "replay_too_long": (409, _("That match is too long to replay. You can download its log.")),
    "no_review": (409, _("That match cannot be reviewed.")),
    "review_too_long": (409, _("That match is too long to review.")),
    "no_address": (409, _("Give an e-mail address first.")),
    "no_mail": (409, _("This site sends no e-mail. For a link, ask whoever runs it.")),
    "not_a_guest": (409, _("This account is already registered.")),
    "not_published": (409, _("That set has no version yet. Mend its problems and publish it.")),
    "shared_address": (
        409,
        _("Several accounts have that address and that password. Sign in with your name."),
    ),
    "too_large": (413, "That body is too large."),
    "mail_failed": (503, _("This site cannot send e-mail just now, so no link was sent.")),
}


class Refusal(Exception):
    """`message` is `reason`, followed by how long to wait. `status` replaces the code's own.

    `details` are further fields of the answer.
    """

    def __init__(
        self,
        code: str,
        message: str | None = None,
        retry_after_ms: int = 0,
        *,
        status: int = 0,
        details: Mapping[str, object] | None = None,
    ) -> None:
        usual_status, usual_message = _REFUSALS.get(code) or _HTTP_ONLY[code]
        self.code, self.details = code, details or {}
        self.status = status or usual_status
        # Each request, and each socket's task, has its own language.
        self.message = self.reason = gettext(message or usual_message)
        self.retry_after_ms = retry_after_ms
        self.retry_after_seconds = ceil(retry_after_ms / 1000)
        if retry_after_ms:
            wait = {"seconds": self.retry_after_seconds}
            self.message += " " + gettext("Try again in %(seconds)s s.") % wait
        super().__init__(code)

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after_seconds)} if self.retry_after_ms else {}
