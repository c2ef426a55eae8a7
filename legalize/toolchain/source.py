"""Turns a file's bytes into something that LLVM's parser is safe to see."""

from __future__ import annotations

import codecs
import re

from ..ir.parser import MAX_BITS, MAX_NESTING
from ..support.diagnostics import Diagnostic, InputError

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_UNDECODED = re.compile("[\udc80-\udcff]")
_PROSE = r'"[^"]*"|;[^\r\n]*|/\*.*?\*/'
# Anything this large is checked; the exact limit on bits waits for the parsed type.
_LARGE_TYPES = [re.compile(r"i(\d{5,})\b"), re.compile(r"<\s*(\d{5,})\s*x")]
_STRUCTURE = b'()[]{}";\r\n'
_NOT_STRUCTURE = bytes(set(range(256)) - set(_STRUCTURE))
_AS_PARENTHESES = bytes.maketrans(b"[]{}\r", b"()()\n")
# A function's braces, a call's parentheses and an attribute's are not levels of a type.
_NESTING_ALLOWANCE = 4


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


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        # Without a byte order mark, UTF-16 shows as a zero beside each of the first characters.
        zeros = bytes(map(bool, data[:4]))
        encoding = {b"\1\0\1\0": "utf-16-le", b"\0\1\0\1": "utf-16-be"}.get(zeros, "")
    try:
        return data.decode(encoding) if encoding else data.decode(errors="surrogateescape")
    except UnicodeDecodeError as error:
        message = f"the input starts as {encoding.upper()}, but has {error.reason}"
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
    structure = text.encode(errors="replace").translate(_AS_PARENTHESES, _NOT_STRUCTURE)
    brackets = re.sub(rb'"[^"]*"|;[^\n]*', b"", structure).replace(b"\n", b"")
    for _ in range(4):  # ordinary IR ends here, without a walk in Python
        brackets = brackets.replace(b"()", b"")
    if brackets.count(b"(") < MAX_NESTING:
        return
    depth = 0
    for found in re.finditer(rf"{_PROSE}|[][(){{}}]", text, re.DOTALL):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth > MAX_NESTING + _NESTING_ALLOWANCE:
            message = f"nesting is deeper than the limit of {MAX_NESTING} levels"
            raise _error_at(text, found.start(), message, "flatten the type or the constant")
