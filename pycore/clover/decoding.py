"""The one place where bytes become text."""

import json

from clover.errors import NotationError
from clover.words.reading import BadText


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM. Anything else raises `NotationError`."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise NotationError(BadText.BYTES()) from None
