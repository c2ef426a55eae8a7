"""Values: constants, symbols and function arguments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from . import float_literals
from .types import (
    I1,
    I8,
    ArrayType,
    FloatType,
    IntType,
    StructType,
    Type,
    VectorType,
    member_type,
    member_types,
)

_STRING = re.compile(r'"[^"]*"')
_STRING_BYTE = re.compile(r"\\([0-9A-F]{2})|\\?(.)")
_BARE_NAME = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")


def spell(name: str) -> str:
    """`name` as LLVM writes it after `%` or `@`, quoted where it must be."""
    if _BARE_NAME.fullmatch(name):
        return name
    escaped = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}"
        for byte in name.encode(errors="surrogateescape")
    )
    return '"' + "".join(escaped) + '"'


def without_strings(text: str) -> str:
    """IR with its strings and quoted names emptied, so that a search finds only syntax."""
    return _STRING.sub('""', text)


def unquoted(spelling: str) -> bytes:
    """What a name or a string stands for."""

    def unescaped(escape: re.Match[bytes]) -> bytes:
        return escape[1] if escape[1] == b"\\" else bytes([int(escape[1], 16)])

    return re.sub(rb"\\(\\|\w\w)", unescaped, spelling.strip('"').encode())


def suffixed(spelling: str, suffix: str) -> str:
    """A spelt name with a plain suffix added, inside the quotes if it has them."""
    if spelling[0].isdigit():
        return f'"{spelling}{suffix}"'
    return spelling[:-1] + suffix + '"' if spelling[-1] == '"' else spelling + suffix


class Attribute(NamedTuple):
    """A keyword on a function, call or parameter: `noundef`, `align 4`, `byval(%T)`, `fastcc`."""

    name: str
    text: str
    type: Type | None = None

    @classmethod
    def keyword(cls, name: str) -> Attribute:
        return cls(name, name)

    @classmethod
    def align(cls, alignment: int) -> Attribute:
        return cls("align", f"align {alignment}")

    @classmethod
    def typed(cls, name: str, ty: Type) -> Attribute:
        return cls(name, f"{name}({ty})", ty)


Attributes = tuple[Attribute, ...]


def has_attribute(attributes: Attributes, name: str) -> bool:
    return any(attribute.name == name for attribute in attributes)


def format_attributes(attributes: Attributes) -> str:
    return "".join([attribute.text + " " for attribute in attributes])


class Value:
    """Anything that can be an operand. Its members are for reading only.

    `ones`, `signs` and `defined` hold on every path and for every user, so only the `ir` package
    writes them. A rule that knows more gets a new value from `Builder.assume`.
    """

    __slots__ = ("defined", "ones", "ref", "signs", "type")

    def __init__(self, ty: Type, ref: str = "", defined: bool = False) -> None:
        #: Its `Type`.
        self.type = ty
        #: The operand as printed. For a local, the printer sets it.
        self.ref = ref
        #: Whether it is known to be neither poison nor undef.
        self.defined = defined
        #: For a scalar integer that is not poison, the bits that may be set.
        self.ones = ty.mask
        #: For such an integer, how many top bits are copies of the sign.
        self.signs = 1

    def __repr__(self) -> str:
        return f"{self.type.text} {self.ref}"


class Local(Value):
    """An argument, block or instruction. `name` is spelt as after `%`; None gets a number."""

    __slots__ = ("name",)

    def __init__(self, ty: Type, name: str | None = None) -> None:
        super().__init__(ty)
        self.name = name


class Argument(Local):
    __slots__ = ("attributes",)

    def __init__(self, ty: Type, name: str | None = None, attributes: Attributes = ()) -> None:
        super().__init__(ty, name)
        self.attributes = attributes
        self.defined = has_attribute(attributes, "noundef")


class Assumed(Value):
    """`value`, as seen by a rule that knows more about it. Its other users learn nothing.

    It is in no block: its uses become uses of `value` once the function is built.
    """

    __slots__ = ("value",)

    def __init__(self, value: Value, ones: int, signs: int, defined: bool) -> None:
        super().__init__(value.type, value.ref, defined)
        self.value = underlying(value)
        self.ones = ones
        self.signs = signs


def underlying(value: Value) -> Value:
    return value.value if type(value) is Assumed else value


class Constant(Value):
    """A constant, and by itself one carried as text: a string, a block address, inline assembly.

    Constants are shared between functions, modules and threads, so they cannot be changed.
    """

    __slots__ = ()

    def __init__(self, ty: Type, ref: str, defined: bool = True) -> None:
        self._initialize(type=ty, ref=ref, defined=defined, ones=ty.mask, signs=1)

    def _initialize(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"the constant {self!r} cannot be changed")


class Symbol(Constant):
    """The address of a function or global variable."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return self.ref[1:]


class Undefined(Constant):
    """`undef` or `poison`. `Undefined(ty)` is poison."""

    __slots__ = ()

    def __init__(self, ty: Type, ref: str = "poison") -> None:
        super().__init__(ty, ref, defined=False)


class Zero(Constant):
    """The all-zero value of anything but a scalar integer."""

    __slots__ = ()

    def __init__(self, ty: Type) -> None:
        super().__init__(ty, "zeroinitializer")


class ConstantInt(Constant):
    """An integer constant. Make one with `constant`."""

    __slots__ = ("signed", "value")
    #: Its bits as a signed number.
    signed: int
    #: Its bits as an unsigned number.
    value: int

    def __init__(self, ty: Type, value: int) -> None:
        signed = value - (value >> ty.bits - 1 << ty.bits)
        # Python refuses to print thousands of decimal digits.
        ref = str(signed) if ty.bits <= 4096 else f"u0x{value:X}"
        signs = ty.bits - (~signed if signed < 0 else signed).bit_length()
        self._initialize(
            type=ty, ref=ref, defined=True, ones=value, signs=signs, value=value, signed=signed
        )


class ConstantFloat(Constant):
    """A float. `pattern` is what a `bitcast` to an integer would give."""

    __slots__ = ("pattern",)
    pattern: int

    def __init__(self, ty: FloatType, pattern: int) -> None:
        super().__init__(ty, float_literals.spell(ty, pattern))
        self._initialize(pattern=pattern)


class ConstantAggregate(Constant):
    """A vector, array or struct, given element by element."""

    __slots__ = ("elements",)
    elements: tuple[Value, ...]

    def __init__(self, ty: Type, elements: Iterable[Value]) -> None:
        self._initialize(elements=tuple(elements))
        listed = ", ".join([f"{e.type.text} {e.ref}" for e in self.elements])
        if isinstance(ty, StructType):
            text = f"<{{ {listed} }}>" if ty.packed else f"{{ {listed} }}"
        else:
            text = f"[{listed}]" if isinstance(ty, ArrayType) else f"<{listed}>"
        super().__init__(ty, text, all(e.defined for e in self.elements))


FALSE, TRUE = ConstantInt(I1, 0), ConstantInt(I1, 1)


@lru_cache(maxsize=1 << 16)
def _cached_int(ty: Type, value: int) -> ConstantInt:
    return (FALSE, TRUE)[value] if ty is I1 else ConstantInt(ty, value)


def constant(ty: Type, value: int) -> ConstantInt:
    """`value` wrapped to the integer type `ty`."""
    return _cached_int(ty, value & ty.mask)


def splat_constant(ty: Type, value: float) -> Constant:
    """`value` as a scalar of type `ty`, or in each of its lanes."""
    if isinstance(ty, VectorType):
        return ConstantAggregate(ty, [splat_constant(ty.element, value)] * ty.count)
    if isinstance(ty, FloatType):
        return ConstantFloat(ty, float_literals.encode(ty, value))
    return constant(ty, int(value))


def zero(ty: Type) -> Constant:
    """The constant of that type whose bits are all zero."""
    return constant(ty, 0) if isinstance(ty, IntType) else Zero(ty)


def element_of(value: Value, index: int) -> Value | None:
    """One of `elements_of(value)`, without making the others."""
    if isinstance(value, (Zero, Undefined)):
        ty = member_type(value.type, index)
        return zero(ty) if isinstance(value, Zero) else Undefined(ty, value.ref)
    elements = elements_of(value)
    return elements[index] if elements else None


def elements_of(value: Value) -> Sequence[Value] | None:
    """The lanes or members of a constant, or None when they are not spelt out."""
    if isinstance(value, ConstantAggregate):
        return value.elements
    if value.ref.startswith('c"'):
        spelt = _STRING_BYTE.findall(value.ref[2:-1])
        return [constant(I8, int(code, 16) if code else ord(plain)) for code, plain in spelt]
    if isinstance(value, Zero):
        return [zero(ty) for ty in member_types(value.type)]
    if isinstance(value, Undefined):
        return [Undefined(ty, value.ref) for ty in member_types(value.type)]
    return None
