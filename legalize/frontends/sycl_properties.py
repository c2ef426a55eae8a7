"""The aspects that a SYCL device image needs, without which the runtime refuses it."""

from __future__ import annotations

import re
import string
import struct

_LIST = re.compile(r"^aspects=2\|(.*)$", re.M)
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def _decoded(text: str) -> bytes:
    """This is not the usual Base64: its digits go from the lowest bits up."""
    number = sum(_DIGITS.index(digit) << 6 * at for at, digit in enumerate(text))
    return number.to_bytes(len(text) * 6 // 8, "little")


def _encoded(data: bytes) -> str:
    number = int.from_bytes(data, "little")
    return "".join(_DIGITS[number >> at & 63] for at in range(0, 8 * len(data), 6))


def aspects_in(properties: str) -> list[int]:
    """A list is its length in bits, and then 32 bits for each aspect."""
    found = _LIST.search(properties)
    return [x for (x,) in struct.iter_unpack("<I", _decoded(found[1])[8:])] if found else []


def with_aspects(properties: str, aspects: list[int]) -> str:
    data = struct.pack(f"<Q{len(aspects)}I", 32 * len(aspects), *aspects)
    return _LIST.sub("aspects=2|" + _encoded(data), properties)
