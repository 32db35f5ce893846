from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from accounts.limits import TooManyError


class RateLimitMiddleware:
    """Answers a limit that was reached outside the API, which is the admin's login.

    It comes last and is not async, so Django runs the middleware above it in one thread instead of
    hopping to a thread and back for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyError):
            return None
        return HttpResponse(
            f"{error.message} Try again in {error.seconds} s.\n",
            content_type="text/plain",
            status=429,
            headers={"Retry-After": str(error.seconds)},
        )
