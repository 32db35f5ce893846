"""Derives the OpenAPI schema of an answer from the TypedDict that its builder returns.

So mypy holds the answer to the same statement that the schema is made from. In `Annotated`, a
string describes the field, a list or a tuple gives its choices, and a TypedDict says what is inside
JSON that is already encoded. A component has its TypedDict's name, less any `Shape` at the end.
"""

from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

_FIELDS: dict[type, type[serializers.Field[Any, Any, Any, Any]]] = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    float: serializers.FloatField,
    str: serializers.CharField,
    datetime: serializers.DateTimeField,
}


@cache
def schema_of(shape: type) -> type[serializers.Serializer[Any]]:
    """For `extend_schema`. No answer passes through it, which would slow an export down."""
    hints = get_type_hints(shape, include_extras=True)
    fields = {name: _field(hint) for name, hint in hints.items()}
    return type(shape.__name__.removesuffix("Shape"), (serializers.Serializer,), fields)


def _field(hint: Any, **options: Any) -> serializers.Field[Any, Any, Any, Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, note = args
        if isinstance(note, str):
            return _field(inner, help_text=note, **options)
        if isinstance(note, list | tuple):
            return serializers.ChoiceField(note, **options)
        return _field(note, **options)
    if origin is NotRequired:
        return _field(args[0], required=False, **options)
    if NoneType in args:
        (inner,) = (arg for arg in args if arg is not NoneType)
        return _field(inner, allow_null=True, **options)
    if origin is UnionType:
        kinds = [schema_of(arg)() for arg in args]
        name = "Or".join(type(kind).__name__ for kind in kinds)
        return PolymorphicProxySerializer(name, kinds, resource_type_field_name=None, **options)
    if origin is list:
        return serializers.ListField(child=_field(args[0]), **options)
    if origin is dict:
        values: dict[str, Any] = {} if args[1] is Any else {"child": _field(args[1])}
        return serializers.DictField(**values, **options)
    return (schema_of(hint) if is_typeddict(hint) else _FIELDS[hint])(**options)
