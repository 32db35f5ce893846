"""What is said to a card's designer, in a form that can be translated later."""

from collections.abc import Callable


class Message:
    """`template` is English marked with `gettext_noop`. A param may be another message."""

    def __init__(self, template: str, /, **params: "str | int | Message") -> None:
        self.template, self.params = template, params

    def translated(self, gettext: Callable[[str], str]) -> str:
        return gettext(self.template) % {
            name: value.translated(gettext) if isinstance(value, Message) else value
            for name, value in self.params.items()
        }

    def __add__(self, other: "Message") -> "Message":
        """One sentence after another."""
        return Message("%(first)s %(second)s", first=self, second=other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self.translated(str)

    def __repr__(self) -> str:
        return repr(str(self))
