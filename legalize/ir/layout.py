"""Sizes, alignments and offsets under a data layout string, all in bytes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .types import (
    PTR,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_type,
)
from .values import Value, elements_of

_DEFAULTS = "i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64"
_NO_HANDLES = ("spirv.Type", "spirv.Padding", "spirv.IntegralConstant", "spirv.Literal")


class UnsizedTypeError(Exception):
    """The type has no fixed size that the layout string could give."""


class Alignment(NamedTuple):
    abi: int
    preferred: int


class _Pointer(NamedTuple):
    bits: int
    alignment: Alignment
    index_bits: int


class StructLayout(NamedTuple):
    offsets: tuple[int, ...]
    size: int
    alignment: int


class Step(NamedTuple):
    """One index of a `getelementptr`, which picks a `member` of a `container`."""

    container: Type
    operand: Value
    member: Type
    #: The field's number, if the container is a struct.
    field: int | None


def steps(indexed: Type, indices: Sequence[Value]) -> Iterator[Step]:
    """The first index steps over whole objects, so its container is an array of them."""
    container: Type = array_type(0, indexed)
    for index in indices:
        field = None
        if isinstance(container, StructType):
            field = (elements_of(index) or [index])[0].ones
        member = container.members[field or 0]
        yield Step(container, index, member, field)
        container = member


def _alignment(fields: list[str]) -> Alignment:
    return Alignment(max(int(fields[0]) // 8, 1), max(int(fields[:2][-1]) // 8, 1))


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def _is_handle(ty: Type) -> bool:
    """LLVM lays out an event, an image and their like as a pointer."""
    return (
        isinstance(ty, TargetType) and ty.name.startswith("spirv.") and ty.name not in _NO_HANDLES
    )


def offset_alignment(alignment: int, offset: int) -> int:
    """The alignment that is left `offset` bytes past an aligned address."""
    return min(alignment, offset & -offset) if offset else alignment


class DataLayout:
    """Sizes and alignments under a module's data layout.

    It takes a layout string that LLVM has already accepted.
    """

    def __init__(self, text: str = "") -> None:
        self.big_endian = False
        self.stack_space = 0
        self._aligned: dict[str, dict[int, Alignment]] = {kind: {} for kind in "ifva"}
        self._pointers: dict[int, _Pointer] = {}
        self._structs: dict[Type, StructLayout] = {}
        for entry in filter(None, f"p:64:64-{_DEFAULTS}-{text}".split("-")):
            kind, (size, *fields) = entry[0], entry[1:].split(":")
            if kind in self._aligned:
                self._aligned[kind][int(size or 0)] = _alignment(fields)
            elif kind == "p":
                space = int(size.lstrip("ue").partition("(")[0] or 0)
                index_bits = int(fields[3] if len(fields) > 3 else fields[0])
                self._pointers[space] = _Pointer(int(fields[0]), _alignment(fields[1:]), index_bits)
            elif kind in "eE":
                self.big_endian = kind == "E"
            elif kind == "A":
                self.stack_space = int(size)

    def _pointer(self, ty: Type) -> _Pointer:
        assert isinstance(ty, PointerType)
        return self._pointers.get(ty.space, self._pointers[0])

    def index_bits(self, pointer: Type) -> int:
        """The width in which offsets from such a pointer are computed."""
        return self._pointer(pointer).index_bits

    def bits(self, ty: Type) -> int:
        """The size in bits of any sized type, pointers included."""
        if isinstance(ty, PointerType):
            return self._pointer(ty).bits
        if isinstance(ty, VectorType):
            return ty.count * self.bits(ty.element)
        if isinstance(ty, ArrayType):
            return ty.count * self.alloc_size(ty.element) * 8
        if isinstance(ty, StructType):
            return self.struct(ty).size * 8
        if _is_handle(ty):
            return self.bits(PTR)
        if not ty.bits:
            raise UnsizedTypeError(ty.text)
        return ty.bits

    def store_size(self, ty: Type) -> int:
        """The bytes that a store writes."""
        return (self.bits(ty) + 7) // 8

    def alloc_size(self, ty: Type) -> int:
        """The distance in bytes between neighbours in an array."""
        return _round_up(self.store_size(ty), self.alignment(ty).abi)

    def alignment(self, ty: Type) -> Alignment:
        if isinstance(ty, IntType):
            listed = self._aligned["i"]
            return listed[min((bits for bits in listed if bits >= ty.bits), default=max(listed))]
        if isinstance(ty, PointerType):
            return self._pointer(ty).alignment
        if isinstance(ty, ArrayType):
            return self.alignment(ty.element)
        if isinstance(ty, StructType):
            least, own = self._aligned["a"][0], self.struct(ty).alignment
            return Alignment(1 if ty.packed else max(least.abi, own), max(least.preferred, own))
        if _is_handle(ty):
            return self.alignment(PTR)
        natural = 1 << (self.store_size(ty) - 1).bit_length()
        listed = self._aligned["f" if isinstance(ty, FloatType) else "v"]
        return listed.get(self.bits(ty), Alignment(natural, natural))

    def struct(self, ty: StructType) -> StructLayout:
        if ty not in self._structs:
            offsets, end, widest = [], 0, 1
            for member in ty.members:
                alignment = 1 if ty.packed else self.alignment(member).abi
                offsets.append(_round_up(end, alignment))
                end = offsets[-1] + self.alloc_size(member)
                widest = max(widest, alignment)
            self._structs[ty] = StructLayout(tuple(offsets), _round_up(end, widest), widest)
        return self._structs[ty]

    def strides(self, indexed: Type, indices: Sequence[Value]) -> Iterator[int]:
        """The bytes for each step of each index of a `getelementptr`; 0 for a field's number."""
        for step in steps(indexed, indices):
            yield self.alloc_size(step.member) if step.field is None else 0

    def member_offset(self, aggregate: Type, index: int) -> int:
        if isinstance(aggregate, StructType):
            return self.struct(aggregate).offsets[index]
        return index * self.alloc_size(aggregate.members[0])
