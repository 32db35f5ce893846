import codecs
from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.conf import settings
from rest_framework.parsers import BaseParser

from accounts.refusals import Refusal


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(most + 1)
        if len(body) > most:
            raise Refusal("too_large", f"A body may hold {most // 1024} KiB at most.")
        try:
            return msgspec.json.decode(body.removeprefix(codecs.BOM_UTF8), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            message = f"The body must be a JSON object in UTF-8: {error}."
            raise Refusal("bad_request", message) from None
