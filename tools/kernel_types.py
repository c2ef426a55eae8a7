"""The legal types that random kernels use, and where SPIR-V puts them in memory."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate


def _round_up(size: int, align: int) -> int:
    return -(-size // align) * align


@dataclass(frozen=True)
class Number:
    """A scalar, or with `lanes` a vector. A float always holds a small whole number."""

    width: int
    lanes: int = 0
    is_float: bool = False

    @property
    def lane(self) -> Number:
        return Number(self.width, 0, self.is_float)

    @property
    def bits(self) -> int:
        return self.width * (self.lanes or 1)

    @property
    def size(self) -> int:
        return 1 << (max(self.bits // 8, 1) - 1).bit_length()

    @property
    def align(self) -> int:
        return self.size

    def of(self, width: int, is_float: bool = False) -> Number:
        return Number(width, self.lanes, is_float)

    def __str__(self) -> str:
        lane = {32: "float", 64: "double"}[self.width] if self.is_float else f"i{self.width}"
        return f"<{self.lanes} x {lane}>" if self.lanes else lane


@dataclass(frozen=True)
class Aggregate:
    members: tuple[Type, ...]
    #: "array", "struct" or "packed".
    kind: str = "struct"

    @property
    def align(self) -> int:
        return 1 if self.kind == "packed" else max(member.align for member in self.members)

    def offset(self, at: int) -> int:
        def after(start: int, member: Type) -> int:
            return self._start(start, member) + member.size

        *_, end = accumulate(self.members[:at], after, initial=0)
        return self._start(end, self.members[at])

    def _start(self, end: int, member: Type) -> int:
        return end if self.kind == "packed" else _round_up(end, member.align)

    @property
    def size(self) -> int:
        return _round_up(self.offset(len(self.members) - 1) + self.members[-1].size, self.align)

    def enclose(self, listed: str) -> str:
        return {"array": "[%s]", "struct": "{ %s }", "packed": "<{ %s }>"}[self.kind] % listed

    def __str__(self) -> str:
        if self.kind == "array":
            return f"[{len(self.members)} x {self.members[0]}]"
        return self.enclose(", ".join(map(str, self.members)))


@dataclass(frozen=True)
class Pointer:
    """It always points at an initialized `target`, or with None at `RAW` bytes of any use."""

    space: int
    target: Type | None = None
    #: Of the target, which in a packed struct is less than its type's.
    is_aligned: bool = True
    size = align = 8

    @property
    def target_align(self) -> int:
        return RAW_ALIGN if self.target is None else self.target.align if self.is_aligned else 1

    def __str__(self) -> str:
        return f"ptr addrspace({self.space})" if self.space else "ptr"


Type = Number | Aggregate | Pointer

PRIVATE, GLOBAL, CONSTANT, LOCAL, GENERIC = range(5)
I1, I8, I16, I32, I64 = map(Number, (1, 8, 16, 32, 64))
RAW, RAW_ALIGN = 32, 16


def array(count: int, member: Type) -> Aggregate:
    return Aggregate((member,) * count, "array")


#: Types of `RAW` bytes with no padding, so that any part of one may be read as anything.
RAW_TYPES: list[Type] = [
    array(32, I8),
    array(8, I32),
    array(2, Number(32, 4)),
    array(2, array(2, I64)),
    Number(16, 16),
    Aggregate((I64, array(2, I32), Number(32, 4))),
    Aggregate((array(4, I16), Aggregate((I64, I32, I32)), I64)),
    Aggregate((I8, I32, array(19, I8), I64), "packed"),
]


def is_static(ty: Type | None) -> bool:
    """Whether an initializer can give a value of it."""
    if isinstance(ty, Pointer):
        return ty.space in (GLOBAL, CONSTANT) and is_static(ty.target)
    return all(map(is_static, ty.members)) if isinstance(ty, Aggregate) else True
