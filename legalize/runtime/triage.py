"""Tells at a glance that a program has no `double`. In doubt, it may have some."""

from __future__ import annotations

import re
import struct

from ..target.spirv_numbers import Capability, Opcode
from .protocol import Request

_SPIRV_MAGIC, _HEADER_BYTES = 0x07230203, 20
_TYPES = b"double", b"fp64"
#: Any of these may be, or may make, a `double`, once the preprocessor has run.
_MACROS = (
    b"DBL_",
    b"HUGE_VAL",
    b"FP_FAST_FMA",
    b"include",
    b"import",
    b"##",
    b"%:",
    b"??",
    b"__has_",
)
_CONSTANT = re.compile(rb"M_(?<!\wM_)(?:E|LOG2E|LOG10E|LN2|LN10|PI(?:_[24])?|[12]_PI|\w*SQRT\w*)\b")
_NUMBER = re.compile(rb"[0-9](?<!\w[0-9])(?:[eEpP][+-]|[\w.])*|\.[0-9](?:[eEpP][+-]|[\w.])*")
_NARROW_NUMBER = re.compile(rb"(?:0[xX][0-9a-fA-F]+|[0-9]+)[uUlL]*|.*[fFhH]")
#: These may give a `double` without naming it, as in `HUGE_VAL`. The exceptions are what
#: `as_float`, `INFINITY`, `HUGE_VALF` and `NAN` become.
_BUILTIN = re.compile(rb"__builtin_(?!(?:astype|inff|huge_valf|nanf)\b)|nan(?<!\wnan)\b")
#: A function that returns one has another ABI in our modules, so its callers must be ours too.
_LINKED_DIFFERENTLY = b"long3"
#: Options whose dots make no number. The group is a quotation, which may only look like one.
_PATH_OR_VERSION = re.compile(rb'("[^"]*")|(?<!\S)(?:-cl-std=|-I\s*)(?:"[^"]*"|[^\s"])+')


def has_no_double(tokens: bytes, is_linked: bool) -> bool:
    """Of text without macros."""
    words = (*_TYPES, _LINKED_DIFFERENTLY) if is_linked else _TYPES
    if any(word in tokens for word in words) or _BUILTIN.search(tokens):
        return False
    return all(map(_NARROW_NUMBER.fullmatch, set(_NUMBER.findall(tokens))))


def _declares_double(spirv: bytes) -> bool:
    """The capabilities come first. What is no SPIR-V is the driver's to refuse."""
    for order in "<>":
        if spirv.startswith(struct.pack(order + "I", _SPIRV_MAGIC)):
            for at in range(_HEADER_BYTES, len(spirv) - 7, 8):
                head, capability = struct.unpack_from(order + "2I", spirv, at)
                if head != 2 << 16 | Opcode.Capability:
                    break
                if capability == Capability.Float64:
                    return True
    return False


def plainly_needs_nothing(request: Request) -> bool:
    if request.kind == "il":
        return not _declares_double(request.code)
    options = _PATH_OR_VERSION.sub(lambda found: found[1] or b"", request.options).replace(
        b"-D", b" "
    )
    text = re.sub(rb"\\[ \t\r]*\n", b"", request.code) + b"\n" + options
    return (
        not any(word in text for word in _MACROS)
        and not _CONSTANT.search(text)
        and has_no_double(text, request.kind == "part")
    )
