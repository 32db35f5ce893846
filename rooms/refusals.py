"""Every way in which a call is refused."""

from math import ceil

_REFUSALS = {
    "bad_request": (400, "The call could not be read."),
    "illegal_action": (400, "That move is not allowed now."),
    "bad_token": (401, "That token is not valid, or its sign-in has ended."),
    "not_signed_in": (401, "Sign in first: send `hello` with a token."),
    "blocked": (403, "You cannot share a room with somebody who is there."),
    "game_not_offered": (403, "This site does not offer that game."),
    "muted": (403, "You cannot chat."),
    "removed": (403, "The host has removed you from that room."),
    "no_spectators": (403, "That room does not allow spectators."),
    "not_host": (403, "Only the room's host can do that."),
    "not_seated": (403, "You have no seat here."),
    "people_only": (403, "The queue is for people. A bot account plays in rooms."),
    "registered_only": (403, "Rated matches are for registered players. Create an account first."),
    "room_not_found": (404, "There is no such room. It may have closed."),
    "unknown_call": (404, "There is no call of that name."),
    "already_in_room": (409, "You are already in a room. Leave it first."),
    "game_started": (409, "The match has already started."),
    "in_match": (409, "The match is still going on. Finish it or give up first."),
    "name_taken": (409, "A public room already has that name."),
    "no_match": (409, "That match is not being played."),
    "not_in_room": (409, "You are not in a room."),
    "not_ready": (409, "This rematch starts when both players want it."),
    "not_your_turn": (409, "It is not your turn."),
    "opponent_present": (409, "Your opponent has not been away for a minute."),
    "room_full": (409, "That room is full."),
    "seat_taken": (409, "That seat is taken."),
    "seats_empty": (409, "Not all seats are taken yet."),
    "stale_ply": (409, "The match has moved on since you chose that move."),
    "queue_paused": (429, "You left quick matches before your first move."),
    "rate_limited": (429, "That was too much too quickly."),
    "server_error": (500, "Something went wrong on the server."),
    "unavailable": (503, "The server cannot reach its database. Send that again in a moment."),
}


class Refusal(Exception):
    def __init__(self, code: str, message: str | None = None, retry_after_ms: int = 0) -> None:
        self.status, usual_message = _REFUSALS[code]
        self.code = code
        self.message = message or usual_message
        self.retry_after_ms = retry_after_ms
        if retry_after_ms:
            self.message += f" Try again in {ceil(retry_after_ms / 1000)} s."
        super().__init__(code)
