"""Builds structs and takes them apart. Each `insertvalue` or `extractvalue` spells out the whole
type, so the text would grow with the square of its length; a long one goes through the stack."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.builder import Builder
from legalize.ir.module import Module
from legalize.ir.types import I32, PointerType, Type, is_aggregate, is_mask
from legalize.ir.values import Constant, Value, constant

#: The most members that are moved one by one in registers, which back ends compile faster.
SHORT = 512


def can_be_stored(ty: Type) -> bool:
    """Whether it has a size, and needs no legalizing in memory."""
    if is_aggregate(ty):
        return all(map(can_be_stored, set(ty.members)))
    return isinstance(ty, PointerType) or (ty.bits > 0 and not is_mask(ty))


def is_long(ty: Type) -> bool:
    return len(ty.members) > SHORT and can_be_stored(ty)


class LongStructs:
    def __init__(self, module: Module) -> None:
        self._module = module
        #: A name for each literal type, for `getelementptr`.
        self._named: dict[Type, Type] = {}
        #: By their members, so that a struct that is only passed on is not built again.
        self._opened: dict[tuple[Value, ...], Value] = {}

    def build(self, b: Builder, ty: Type, members: Sequence[Value]) -> Value:
        if not is_long(ty) or all(isinstance(member, Constant) for member in members):
            return b.aggregate(ty, members)
        if (opened := self._opened.get(tuple(members))) and opened.type is ty:
            return opened
        slot, align = self._slot(b, ty)
        for at, member in enumerate(members):
            b.store(member, *self._field(b, slot, ty, at))
        return b.load(ty, slot, align)

    def members(self, b: Builder, struct: Value) -> list[Value]:
        ty = struct.type
        if not is_long(ty):
            return [b.extract_value(struct, at) for at in range(len(ty.members))]
        slot, align = self._slot(b, ty)
        b.store(struct, slot, align)
        loads = (b.load(m, *self._field(b, slot, ty, at)) for at, m in enumerate(ty.members))
        members = [b.assume(load, defined=struct.defined) for load in loads]
        self._opened[tuple(members)] = struct
        return members

    def _slot(self, b: Builder, ty: Type) -> tuple[Value, int]:
        layout = self._module.layout
        if ty not in self._named:
            name = f"__igc_parts.{len(self._named)}"
            self._named[ty] = self._module.add_struct(name, ty.members, packed=False)
        align = layout.alignment(ty).abi
        return b.stack_slot(self._named[ty], align, layout.stack_space), align

    def _field(self, b: Builder, slot: Value, ty: Type, at: int) -> tuple[Value, int]:
        """Its address and alignment."""
        address = b.element_pointer(self._named[ty], slot, constant(I32, 0), constant(I32, at))
        return address, self._module.layout.alignment(ty.members[at]).abi
