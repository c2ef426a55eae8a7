"""Reads and writes Itanium-mangled names, as far as a device's builtins use them.

A builtin is a plain function at global scope. A member, a lambda, a `static` function and anything
in a namespace are therefore not read at all, and of a template only the name is.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from .types import BFLOAT, DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64, Type, VectorType, vector_type

Kind = Literal["basic", "named", "vector", "pointer", "atomic", "qualified", "unknown"]


class CType(NamedTuple):
    """A parameter's type in the source language."""

    kind: Kind
    #: A basic type's code, such as "j"; the name of a class, enum or opaque type; or qualifiers
    #: as they are mangled, such as "U3AS1K".
    text: str = ""
    inner: CType | None = None
    lanes: int = 1

    @property
    def core(self) -> CType:
        """The basic or named type that is left without pointers, qualifiers and lanes."""
        return self.inner.core if self.inner else self

    @property
    def is_signed(self) -> bool | None:
        """Of the integer at the core; None if there is none. OpenCL's `char` is signed."""
        core = self.core
        return _SIGNED.get(core.text) if core.kind == "basic" else None

    @property
    def value_type(self) -> Type | None:
        """The IR type of the number or vector that this is, or that it points to."""
        if self.inner is None:
            return _IR_TYPES.get(self.text) if self.kind == "basic" else None
        inner = self.inner.value_type
        return vector_type(self.lanes, inner) if inner and self.kind == "vector" else inner


class Mangled(NamedTuple):
    name: str
    #: None for a template, and for types that no builtin takes, such as references.
    parameters: tuple[CType, ...] | None


#: What a substitution gives that refers to nothing, as happens in names mangled by hand.
UNKNOWN = CType("unknown")
_INTEGERS = {I8: "ch", I16: "st", I32: "ij", I64: "lm"}
_FLOATS: dict[Type, str] = {HALF: "Dh", FLOAT: "f", DOUBLE: "d"}
_SIGNED = {code: code in "acsilx" for code in "acsilxhtjmy"}
_IR_TYPES: dict[str, Type] = {
    **{code: ty for ty, codes in _INTEGERS.items() for code in codes},
    **{code: ty for ty, code in _FLOATS.items()},
    "a": I8,
    "x": I64,
    "y": I64,
    "b": I1,
    "DF16_": HALF,
    "DF16b": BFLOAT,
}
_HEAD = re.compile(r"_Z(\d{1,9})")
_TOKEN = (
    r"(?P<pointer>P)|(?P<atomic>U7_Atomic)|Dv(?P<vector>\d{1,9})_|S(?P<substitution>[0-9A-Z]{0,9})_"
    r"|(?P<qualified>(?=[UrVK]))|(?P<named>\d{1,9})|(?P<basic>Dh|DF16[_b]|D[BU]\d+_|[a-jl-ost-z])"
)
_MAX_DEPTH = 16


class _UnreadableError(Exception):
    pass


class _Reader:
    def __init__(self, text: str, counts_private: bool) -> None:
        self._text, self._at = text, 0
        self._counts_private = counts_private
        self._seen: list[CType] = []

    def parameter(self) -> CType:
        return self._type(0)

    def parameters(self) -> tuple[CType, ...]:
        found = []
        while self._at < len(self._text):
            found.append(self.parameter())
        return () if found == [CType("basic", "v")] else tuple(found)

    def _type(self, depth: int) -> CType:
        token = re.compile(_TOKEN).match(self._text, self._at)
        if not token or depth > _MAX_DEPTH:
            raise _UnreadableError
        self._at = token.end()
        if token["basic"]:
            return CType("basic", token[0])
        if (number := token["substitution"]) is not None:
            index = int(number, 36) + 1 if number else 0
            return self._seen[index] if index < len(self._seen) else UNKNOWN
        if token["named"]:
            ty = CType("named", self._take(int(token[0])))
        elif token["vector"]:
            ty = CType("vector", inner=self._type(depth + 1), lanes=int(token["vector"]))
        elif token["qualified"] is not None:
            ty = CType("qualified", self._qualifiers(), self._type(depth + 1))
        elif token["atomic"]:
            ty = CType("atomic", inner=self._type(depth + 1))
        else:
            pointee = self._type(depth + 1)
            if self._counts_private and pointee.kind != "qualified":
                self._seen.append(pointee)
            ty = CType("pointer", inner=pointee)
        self._seen.append(ty)
        return ty

    def _qualifiers(self) -> str:
        """An address space, such as `U3AS1`, and then `restrict`, `volatile` and `const`."""
        start = self._at
        if vendor := re.compile(r"U(\d{1,9})").match(self._text, start):
            self._at = vendor.end()
            self._take(int(vendor[1]))
        for letter in "rVK":
            if self._text.startswith(letter, self._at):
                self._at += 1
        return self._text[start : self._at]

    def _take(self, length: int) -> str:
        start, self._at = self._at, self._at + length
        if self._at > len(self._text):
            raise _UnreadableError
        return self._text[start : self._at]


def _split(symbol: str) -> tuple[str, str] | None:
    head = _HEAD.match(symbol)
    if not head:
        return None
    end = head.end() + int(head[1])
    return symbol[head.end() : end], symbol[end:]


@lru_cache(maxsize=4096)
def source_name(symbol: str) -> str:
    """ "max" for `_Z3maxii`. Any symbol but that of a plain global function is its own name."""
    parts = _split(symbol)
    return parts[0] if parts else symbol


@lru_cache(maxsize=4096)
def demangle(symbol: str) -> Mangled | None:
    """None unless `symbol` is the mangled name of a plain global function."""
    parts = _split(symbol)
    if not parts:
        return None
    name, text = parts[0], parts[1].partition(".")[0]  # LLVM tells twins apart by a suffix
    try:
        parameters = _Reader(text, counts_private=False).parameters()
        # In OpenCL C, clang gives `__private` a substitution although it writes nothing for it.
        if any(parameter.core is UNKNOWN for parameter in parameters):
            parameters = _Reader(text, counts_private=True).parameters()
    except _UnreadableError:
        return Mangled(name, None)
    return Mangled(name, parameters)


def first_pointee(symbol: str) -> Type | str | None:
    """What a mangled function's first parameter points to: the IR type of a number or a vector, or
    else the mangled type's name. None if the symbol does not say, as with `void *` or a template.
    The parameters after it need not be readable."""
    parts = _split(symbol)
    if not parts or not parts[1].startswith("P"):
        return None
    try:
        pointee = _Reader(parts[1], counts_private=False).parameter().inner
    except _UnreadableError:
        return parts[1]
    while pointee and pointee.kind == "qualified":
        pointee = pointee.inner
    if not pointee or pointee == CType("basic", "v"):
        return None
    lane = pointee.inner if pointee.kind == "vector" else pointee
    if not lane or lane.kind != "basic" or not pointee.lanes:
        return pointee.text or pointee.kind
    ty = lane.value_type
    if ty is None:
        return lane.text
    return ty if lane is pointee else vector_type(pointee.lanes, ty)


def template_argument(symbol: str) -> Type | None:
    """The first of a function template's, if it is a number or a vector."""
    parts = _split(symbol)
    if not parts or not parts[1].startswith("I"):
        return None
    try:
        argument = _Reader(parts[1][1:], counts_private=False).parameter()
    except _UnreadableError:
        return None
    return argument.value_type if argument.kind in ("basic", "vector") else None


def has_c_type(ty: Type) -> bool:
    return ty.scalar in _IR_TYPES.values()


def c_type(ty: Type, signed: bool = True) -> CType:
    """The source type of a number or a vector."""
    if isinstance(ty, VectorType):
        return CType("vector", inner=c_type(ty.element, signed), lanes=ty.count)
    codes = (code for code, known in _IR_TYPES.items() if known is ty)
    return CType("basic", next(code for code in codes if _SIGNED.get(code, signed) == signed))


def pointer_to(pointee: CType, space: int) -> CType:
    qualified = CType("qualified", f"U{len(str(space)) + 2}AS{space}", pointee)
    return CType("pointer", inner=qualified if space else pointee)


def mangle(name: str, parameters: Iterable[CType]) -> str:
    seen: list[CType] = []

    def written(ty: CType) -> str:
        if ty.kind == "basic":
            return ty.text
        if ty in seen:
            return _substitution(seen.index(ty))
        prefixes = {
            "named": f"{len(ty.text)}{ty.text}",
            "vector": f"Dv{ty.lanes}_",
            "pointer": "P",
            "atomic": "U7_Atomic",
            "qualified": ty.text,
        }
        text = prefixes[ty.kind] + (written(ty.inner) if ty.inner else "")
        seen.append(ty)
        return text

    return f"_Z{len(name)}{name}{''.join(map(written, parameters)) or 'v'}"


def _substitution(index: int) -> str:
    """`S_`, then `S0_` and on in base 36."""
    digits, rest = "", index - 1
    while rest >= 0:
        rest, digit = divmod(rest, 36)
        digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit] + digits
        if not rest:
            break
    return f"S{digits}_"
