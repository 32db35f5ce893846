"""Helps to write a card's text, so that the editor needs no grammar of its own."""

from typing import Annotated, Any, TypedDict, get_args

from django.utils.translation import get_language, gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from decks.authors import IsAuthor
from decks.drafts import MOST_CELL_LENGTH
from games.warbands.cards import CardType
from games.warbands.language import completion, examples
from games.warbands.language.phrases import QUESTIONS
from games.warbands.language.rows import Spellings
from games.warbands.language.sheet import MOST_CARDS
from games.warbands.language.tags import MOST_TAGS_IN_A_SET, tag_fault
from games.warbands.language.texts import vocabulary_of
from games.warbands.language.vocabulary import MOST_NAME, tidy


def _words(most: int, help_text: str) -> serializers.ListField:
    word = serializers.CharField(max_length=MOST_CELL_LENGTH, allow_blank=True)
    return serializers.ListField(child=word, max_length=most, default=list, help_text=help_text)


class TextSoFar(serializers.Serializer[Any]):
    text = serializers.CharField(
        max_length=MOST_CELL_LENGTH, allow_blank=True, trim_whitespace=False
    )
    type = serializers.ChoiceField(get_args(CardType), default="creature")
    names = _words(MOST_CARDS, "Of the set's creatures and tokens.")
    tags = _words(MOST_TAGS_IN_A_SET, "The set's.")
    typing = serializers.BooleanField(default=True, help_text="The last words may be unfinished.")


class BlankShape(TypedDict):
    label: str
    value: Annotated[str, "As `words` has it."]
    least: Annotated[int | None, "Null for a name. If it is below 0, write the number's sign."]
    most: int | None


class TextChoiceShape(TypedDict):
    keep: Annotated[int, "How many code points of the text come before `words`."]
    words: str
    label: Annotated[str, "What it means, for people."]
    question: Annotated[str, "The heading of its menu, for people."]
    template: Annotated[str, "`words`, with `{}` for each blank."]
    blanks: list[BlankShape]


class CompletionShape(TypedDict):
    whole: Annotated[bool, "Whether the text is understood as it is."]
    choices: list[TextChoiceShape]


class TextExampleShape(TypedDict):
    type: str
    text: str
    shown: Annotated[str, "What players read, in the request's language."]


class TextExamplesShape(TypedDict):
    results: list[TextExampleShape]


class Complete(APIView):
    permission_classes = (IsAuthor,)

    @extend_schema(request=TextSoFar, responses=schema_of(CompletionShape))
    def post(self, request: Request) -> Response:
        """What may come next in a card's text."""
        given = validated(TextSoFar, request.data)
        text, card_type = given["text"], given["type"]
        # A draft may have names and tags that its check refuses. No text can use those.
        names = (name for name in map(tidy, given["names"]) if 0 < len(name) <= MOST_NAME)
        tags = Spellings()
        for tag in map(tidy, given["tags"]):
            if not tag_fault(tag[: MOST_NAME + 1]):
                tags.first(tag)
        vocabulary = vocabulary_of(tuple(names), tuple(tags))
        choices = completion.complete(text, card_type, vocabulary, typing=given["typing"])
        whole = completion.is_whole(text, card_type, vocabulary)
        return Response(CompletionShape(whole=whole, choices=list(map(_describe, choices))))


class Examples(APIView):
    authentication_classes = ()

    @extend_schema(responses=schema_of(TextExamplesShape))
    def get(self, request: Request) -> Response:
        """Some texts to learn from."""
        language = get_language() or "en"
        found = [
            TextExampleShape(type=card_type, text=text, shown=examples.shown(text, language))
            for text, card_type in examples.EXAMPLES.items()
        ]
        return Response(TextExamplesShape(results=found))


def _describe(choice: completion.Choice) -> TextChoiceShape:
    return TextChoiceShape(
        keep=choice.keep,
        words=choice.words,
        label=choice.phrase.label.translated(gettext),
        question=gettext(QUESTIONS[choice.phrase.group]),
        template=choice.template,
        blanks=[
            BlankShape(label=gettext(blank.label), value=value, least=blank.least, most=blank.most)
            for blank, value in zip(choice.phrase.blanks, choice.values, strict=True)
        ],
    )
