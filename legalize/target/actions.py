"""The one function that decides how a type is held."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple, TypeVar

from ..ir.types import (
    I1,
    MAX_BITS,
    PPC_FP128,
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    ScalableType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_type,
    function_type,
    int_type,
    is_aggregate,
    is_mask,
    member_types,
    shaped_like,
    struct_type,
    vector_type,
)
from ..support.diagnostics import UnsupportedError
from .profile import Profile

MAX_PARTS = 65_536
K = TypeVar("K")
V = TypeVar("V")


class Action(Enum):
    LEGAL = "Legal"
    PROMOTE = "Promote"
    EXPAND = "Expand"
    SOFTEN = "Soften"


class Plan(NamedTuple):
    """The registers that hold a type, least significant first. Memory is another question."""

    action: Action
    parts: tuple[Type, ...]


class _Memo(dict[K, V]):
    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value


class Target:
    """Answers questions about types under one profile."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.widths = profile.widths
        self.legal_widths = profile.legal_widths
        self.word = int_type(self.widths[-1])
        # These are asked for every operand, so they are plain dictionary look-ups.
        #: Called with a type, it says whether the device has it.
        self.is_legal: Callable[[Type], bool] = _Memo(self._is_legal).__getitem__
        self.is_legal_in_memory: Callable[[Type], bool] = _Memo(self._in_memory).__getitem__
        self.is_dense: Callable[[Type], bool] = _Memo(self._is_dense).__getitem__
        self.holders: Callable[[int], tuple[Type, ...]] = _Memo(self._holders).__getitem__
        self.softened: Callable[[Type], Type] = _Memo(self._softened).__getitem__
        self.plan: Callable[[Type], Plan] = _Memo(self._plan).__getitem__

    def _is_dense(self, ty: Type) -> bool:
        """Whether `ty` is an illegal integer or a vector of them, and so is held as plain bits."""
        return isinstance(ty.scalar, IntType) and not self.is_legal(ty.scalar)

    def _is_legal(self, ty: Type) -> bool:
        if isinstance(ty, IntType):
            return ty.bits in self.legal_widths
        if isinstance(ty, FloatType):
            return ty.text in self.profile.floats
        if isinstance(ty, VectorType) and ty.count not in self._lane_counts(ty):
            return False
        return not isinstance(ty, ScalableType) and all(map(self.is_legal, ty.members))

    def _lane_counts(self, ty: VectorType) -> tuple[int, ...]:
        if isinstance(ty.element, PointerType) and not self.profile.has_pointer_vectors:
            return ()
        return self.profile.lane_counts

    def _in_memory(self, ty: Type) -> bool:
        """A mask is a legal value, but memory holds it as bits."""
        if is_aggregate(ty):
            return all(map(self.is_legal_in_memory, ty.members))
        return self.is_legal(ty) and not is_mask(ty)

    def _holders(self, bits: int) -> tuple[Type, ...]:
        """The parts for a string of bits."""
        if bits > self.word.bits:
            return (self.word,) * -(-bits // self.word.bits)
        return (I1 if bits == 1 else int_type(min(w for w in self.widths if w >= bits)),)

    def _softened(self, ty: Type) -> Type:
        """`ty` with the integer of its bits for each float that the device lacks."""
        if isinstance(ty, FloatType) and ty.text not in self.profile.floats:
            check_representable(ty)
            return int_type(ty.bits)
        members = tuple(map(self.softened, ty.members))
        if members == ty.members:
            return ty
        if isinstance(ty, FunctionType):
            return function_type(members[0], members[1:], ty.variadic)
        if isinstance(ty, TargetType):
            raise UnsupportedError(
                f"the floats in {ty} are part of its meaning",
                hint="if the device has them, name them in --legal-floats",
            )
        check_representable(ty)
        if isinstance(ty, StructType):
            return struct_type(members, ty.packed)
        return (
            array_type(ty.count, *members)
            if isinstance(ty, ArrayType)
            else shaped_like(ty, *members)
        )

    def _plan(self, ty: Type) -> Plan:
        if self.is_legal(ty):
            return Plan(Action.LEGAL, (ty,))
        if (integers := self.softened(ty)) is not ty:
            return Plan(Action.SOFTEN, self.plan(integers).parts)
        check_representable(ty)
        if self.is_dense(ty):
            parts = self.holders(ty.bits)
            return Plan(Action.PROMOTE if len(parts) == 1 else Action.EXPAND, parts)
        if isinstance(ty, VectorType):
            return Plan(Action.EXPAND, _chunks(ty, self._lane_counts(ty)))
        repeats = ty.count if isinstance(ty, ArrayType) else 1
        if repeats * sum(len(self.plan(member).parts) for member in ty.members) > MAX_PARTS:
            raise UnsupportedError(
                f"a value of type {ty} would need more than {MAX_PARTS:,} registers",
                hint="keep it in memory, and copy it with memcpy",
            )
        return Plan(Action.EXPAND, tuple(p for m in member_types(ty) for p in self.plan(m).parts))


def check_representable(ty: Type) -> None:
    """Refuse the illegal types that no set of parts can stand for."""
    if ty is PPC_FP128:
        raise UnsupportedError(
            "ppc_fp128 is not an IEEE format, and cannot be softened",
            hint="compile with -mabi=ieeelongdouble, or use double",
        )
    if isinstance(ty, ScalableType):
        raise UnsupportedError(
            f"the scalable vector {ty} has no fixed size", hint="use a fixed-length vector"
        )
    if isinstance(ty, TargetType):
        raise UnsupportedError(
            f"the widths in {ty} are part of its meaning",
            hint="if the device has them, declare each with --keep-width",
        )
    if max(ty.bits, ty.count if isinstance(ty, VectorType) else 0) > MAX_BITS:
        raise UnsupportedError(
            f"{ty} is over the limit of {MAX_BITS:,} bits", hint="use an array in memory"
        )


def _chunks(ty: VectorType, counts: Iterable[int]) -> tuple[Type, ...]:
    """The longest legal vectors first; a last single lane is a scalar."""
    chunks, left = [], ty.count
    while left:
        count = next((count for count in counts if count <= left), 1)
        chunks.append(vector_type(count, ty.element) if count > 1 else ty.element)
        left -= count
    return tuple(chunks)
