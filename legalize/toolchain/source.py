"""Turns a file's bytes into something that LLVM's parser is safe to see."""

from __future__ import annotations

import json
import re

from ..ir.parser import MAX_NESTING
from ..ir.types import MAX_BITS
from ..support.diagnostics import Diagnostic, InputError

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
#: In either byte order.
SPIRV_MAGIC = (b"\x03\x02\x23\x07", b"\x07\x23\x02\x03")
_UNDECODED = re.compile("[\udc80-\udcff]")
_PROSE = r'"[^"]*"|;[^\r\n]*|/\*.*?\*/'
# LLVM takes these statements only at the top, and no other starts with one of their tokens.
_HEADER_TOKEN = rf"\s+|{_PROSE}|source_filename|target|triple|datalayout|="
# Anything this large is checked; the exact limit on bits waits for the parsed type.
_LARGE_TYPES = [re.compile(r"i(\d{5,})\b"), re.compile(r"<\s*(\d{5,})\s*x")]
_STRUCTURE = b'()[]{}";\r\n'
_NOT_STRUCTURE = bytes(set(range(256)) - set(_STRUCTURE))
_AS_PARENTHESES = bytes.maketrans(b"[]{}\r", b"()()\n")
# A function's braces, a call's parentheses and an attribute's are not levels of a type.
_NESTING_ALLOWANCE = 4


def is_spirv(source: str | bytes) -> bool:
    return isinstance(source, bytes) and source.startswith(SPIRV_MAGIC)


def prepare(source: str | bytes) -> str | bytes:
    """Bitcode as it is, or text that is within the limits. Raises `InputError`."""
    if isinstance(source, bytes):
        if source.startswith(_BITCODE_MAGIC):
            return source
        source = _decode(source)
    text = source.removeprefix("\ufeff")
    if not text.isascii():
        # In a string or a name the escape means the same byte, and in a comment it is harmless.
        text = _UNDECODED.sub(lambda byte: f"\\{ord(byte[0]) & 255:02X}", text)
    if "\0" in text:
        hint = "the input must be LLVM IR, as text or bitcode; in a string, write \\00"
        raise _error_at(text, text.index("\0"), "NUL byte in the input", hint)
    _check_sizes(text)
    _check_nesting(text)
    return text


def with_layout(text: str, layout: str) -> str:
    """`text`, which must parse, with `layout` as the last of its header, where it wins."""
    header = re.match(rf"(?:{_HEADER_TOKEN})*", text, re.DOTALL)
    assert header
    return f'{header[0]}\ntarget datalayout = "{layout}"\n{text[header.end() :]}'


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        message = f"the input starts as {error.encoding.upper()}, but has {error.reason}"
        raise InputError(Diagnostic(message, hint="save it as UTF-8")) from None


def _error_at(text: str, at: int, message: str, hint: str) -> InputError:
    start = text.rfind("\n", 0, at) + 1
    quote, line = text[start:].partition("\n")[0], text.count("\n", 0, at) + 1
    return InputError(Diagnostic(message, quote=quote, hint=hint, line=line, column=at - start + 1))


def _too_large(digits: str) -> bool:
    return len(digits) > 9 or int(digits) > MAX_BITS


def _check_sizes(text: str) -> None:
    """Parsing or printing a constant of a huge type would exhaust time or memory."""
    for pattern in _LARGE_TYPES:
        if not any(map(_too_large, pattern.findall(text))):
            continue
        in_code = rf"{_PROSE}|{pattern.pattern}(?!:)|[-\w.$%@!]+"
        for found in re.finditer(in_code, text, re.DOTALL):
            if found[1] and _too_large(found[1]):
                message = f"this type is over the limit of {MAX_BITS:,} bits"
                raise _error_at(text, found.start(), message, "use an array in memory")


def _check_nesting(text: str) -> None:
    """LLVM's parser recurses, and would overflow its stack."""
    # A quote or a semicolon in a block comment would mislead the quick count.
    code = re.sub(_PROSE, "", text, flags=re.DOTALL) if "/*" in text else text
    structure = code.encode(errors="replace").translate(_AS_PARENTHESES, _NOT_STRUCTURE)
    brackets = re.sub(rb'"[^"]*"|;[^\n]*', b"", structure).replace(b"\n", b"")
    for _ in range(4):  # ordinary IR ends here, without a walk in Python
        brackets = brackets.replace(b"()", b"")
    if brackets.count(b"(") < MAX_NESTING:
        return
    depth = 0
    for found in re.finditer(rf"{_PROSE}|[][(){{}}]", text, re.DOTALL):
        if found[0] in ("(", "[", "{"):
            depth += 1
        elif found[0] in (")", "]", "}"):
            depth -= 1
        if depth > MAX_NESTING + _NESTING_ALLOWANCE:
            message = f"nesting is deeper than the limit of {MAX_NESTING} levels"
            raise _error_at(text, found.start(), message, "flatten the type or the constant")
