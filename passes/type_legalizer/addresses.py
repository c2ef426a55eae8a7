"""Integers that take part in addressing: indices, lengths and pointer casts."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.folding import with_constant
from legalize.ir.instructions import GetElementPtr
from legalize.ir.types import I8, I32, IntType, Type, VectorType, array_type, int_type
from legalize.ir.values import Value, zero

from ..lowering import bits
from ..lowering.builder import Int, Lowered, RuleBuilder
from ..lowering.forms import from_bits, join, single, split, to_bits
from ..lowering.storage import Storage

_FOUR_GIGABYTES = array_type(1 << 16, array_type(1 << 16, I8))


def _indexed_lane(pointer: GetElementPtr) -> Type | None:
    """The lane type, if the last index picks a lane of a vector of integers."""
    steps = list(pointer.steps())
    if steps and isinstance(steps[-1].container, VectorType):
        return steps[-1].member if isinstance(steps[-1].member, IntType) else None
    return None


class Addressing:
    """A pointer may be wider than the word. Then, and only here, that width stays."""

    def __init__(self, b: RuleBuilder, storage: Storage, retain: Callable[[Type], None]) -> None:
        self._b, self._storage, self._retain = b, storage, retain

    def _fits_a_word(self, x: Int, signed: bool) -> bool:
        low, size = x.parts[0], self._b.word.bits
        if x.ones >> size - signed == 0:
            return True
        negative = x.value is not None and x.value >> size - 1 == (1 << x.bits - size + 1) - 1
        fill = (low, size - 1)
        return signed and (negative or all(with_constant(p, "ashr") == fill for p in x.parts[1:]))

    def operand(self, value: Lowered, width: int, signed: bool = False) -> Value:
        """An integer for a user that will itself extend or truncate it to `width` bits."""
        b = self._b
        if b.target.is_legal(value.type):
            return value.parts[0]
        x = to_bits(b, value)
        if x.bits < width:
            x = bits.resize(b, x, 32 if x.bits <= 32 else width, signed)
        x = bits.resize(b, x, min(x.bits, width))
        if x.is_wide and self._fits_a_word(x, signed):
            return x.parts[0]
        self._retain(int_type(x.bits))
        return join(b, x)

    def _near_and_far(self, index: Lowered, width: int) -> tuple[Value, Value]:
        """An index as `near + (far << 32)`, so that 32-bit words reach any 64-bit address."""
        b = self._b
        if b.word is I32 and width == 64 and b.target.is_dense(index.type) and index.type.bits > 32:
            x = bits.resize(b, to_bits(b, index), width, signed=True)
            if not self._fits_a_word(x, signed=True):
                low, high = bits.frozen(b, x).parts
                return low, b.add(high, b.lshr(low, 31))  # `low` is read with a sign
        return self.operand(index, width, signed=True), zero(I32)

    def element_pointer(self, old: GetElementPtr, operands: Sequence[Lowered], ty: Type) -> Lowered:
        b, (base, *given) = self._b, operands
        width = b.layout.index_bits(base.type.scalar)
        strides = b.layout.strides(old.indexed, old.operands[1:])
        indices: list[Value] = []
        far: Value = zero(I32)
        for index, stride in zip(given, strides, strict=True):
            near, high = self._near_and_far(index, width)
            indices.append(near)
            far = b.add(far, b.mul(high, stride))
        start = b.element_pointer(_FOUR_GIGABYTES, base.parts[0], far)
        flags = old.flags if start is base.parts[0] else ()  # `start` may be outside the object
        lane = None
        if (element := _indexed_lane(old)) and b.layout.alloc_size(element) * 8 == element.bits:
            lane = indices.pop()  # lanes of whole bytes lie as in an array of them
        indices = self._storage.indices(old.indexed, indices)
        new = GetElementPtr(ty, self._storage.type(old.indexed), [start, *indices], flags)
        new.metadata = old.attachments(but=("dbg",))
        b.append(new)
        return single(
            b.element_pointer(self._storage.type(element), new, lane) if element and lane else new
        )

    def cast(self, opcode: str, operands: Sequence[Lowered], ty: Type) -> Lowered:
        b, (x,) = self._b, operands
        if opcode == "inttoptr":
            return single(b.cast(opcode, self.operand(x, b.layout.bits(ty)), ty))
        width = b.layout.bits(x.type) if opcode == "ptrtoint" else ty.bits
        if opcode == "ptrtoint" and min(ty.bits, width) <= b.word.bits:
            width = b.target.holders(min(ty.bits, width))[0].bits
        self._retain(int_type(width))
        address = split(b, b.cast(opcode, x.parts[0], int_type(width)))
        return from_bits(b, bits.resize(b, address, ty.bits), ty)
