from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def once(measure: Callable[P, T]) -> Callable[P, T]:
    """Lets scenarios share a run. Unlike `functools.cache`, it does not repeat one that failed."""
    outcomes: dict[Any, T | Exception] = {}

    @wraps(measure)
    def shared(*args: P.args, **kwargs: P.kwargs) -> T:
        key = args, tuple(kwargs.items())
        if key not in outcomes:
            try:
                outcomes[key] = measure(*args, **kwargs)
            except Exception as error:
                outcomes[key] = error
        if isinstance(outcome := outcomes[key], Exception):
            raise outcome
        return outcome

    return shared
