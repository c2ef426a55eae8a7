"""Softened types and constants, as values and in memory. Memory does not move."""

from __future__ import annotations

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import ConstantExpression
from legalize.ir.types import FloatType, Type, int_type, is_aggregate, shaped_like
from legalize.ir.values import (
    ConstantAggregate,
    ConstantFloat,
    Undefined,
    Value,
    Zero,
    constant,
    zero,
)
from legalize.target.actions import Target

from ..lowering.promises import Change
from ..lowering.storage import Storage


def integers_like(ty: Type) -> Type:
    """For a number or a vector of them."""
    return shaped_like(ty, int_type(ty.scalar.bits))


class _AnyIntegers(Target):
    """Only floats are illegal; integers are the next pass's business."""

    def _is_legal(self, ty: Type) -> bool:
        return self.softened(ty) is ty

    def _in_memory(self, ty: Type) -> bool:
        return self.is_legal(ty)


class SoftStorage(Storage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _AnyIntegers(context.target.profile))
        self.softened = self.target.softened

    def keeps_layout(self, ty: Type) -> bool:
        """Whether the softened value lies in memory as `ty` does. Alignments can differ."""
        layout, new = self._layout, self.softened(ty)
        if new is ty:
            return True
        offsets = [(layout.member_offset(t, at) for at in range(len(t.members))) for t in (ty, new)]
        return layout.alloc_size(new) == layout.alloc_size(ty) and (
            not is_aggregate(ty)
            or (list(offsets[0]) == list(offsets[1]) and all(map(self.keeps_layout, ty.members)))
        )

    def is_bits(self, ty: Type) -> bool:
        return isinstance(ty, FloatType)

    def type(self, ty: Type) -> Type:
        if not is_aggregate(ty) and (self.softened(ty) is ty or self.keeps_layout(ty)):
            return self.softened(ty)
        return super().type(ty)

    def change(self, ty: Type, is_kernel_argument: bool = False) -> Change:
        if is_kernel_argument and not self.keeps_layout(ty):
            return Change(ty, self.type(ty), is_exact=False)
        return Change(ty, self.softened(ty))

    def initializer(self, value: Value) -> Value:
        if not is_aggregate(value.type) and self.type(value.type) is self.softened(value.type):
            return self.constant(value)
        return super().initializer(value)

    def relinked(self, value: Value) -> Value:
        return self.constant(value)

    def constant(self, value: Value) -> Value:
        """What stands for a constant as an operand."""
        ty = self.softened(value.type)
        if isinstance(value, (ConstantAggregate, ConstantExpression)):
            return self._compound(value, ty) if self._is_touched(value) else value
        if ty is value.type:
            return value
        if isinstance(value, ConstantFloat):
            return constant(ty, value.pattern)
        assert isinstance(value, (Undefined, Zero))
        return zero(ty) if isinstance(value, Zero) else Undefined(ty, value.ref)

    def _is_touched(self, value: Value) -> bool:
        if isinstance(value, ConstantExpression):
            inner = value.instruction
            return not all(map(self.target.is_legal, inner.mentioned_types())) or any(
                map(self._is_touched, inner.operands)
            )
        return not self.target.is_legal(value.type) or (
            isinstance(value, ConstantAggregate)
            and "(" in value.ref
            and any(map(self._is_touched, value.elements))
        )

    def _compound(self, value: ConstantAggregate | ConstantExpression, ty: Type) -> Value:
        if isinstance(value, ConstantAggregate):
            return ConstantAggregate(ty, map(self.constant, value.elements))
        old = value.instruction
        if old.opcode == "getelementptr":
            return super().relinked(value)
        operands = list(map(self.constant, old.operands))
        if old.opcode == "bitcast" and operands[0].type is ty:
            return operands[0]
        return ConstantExpression(old.remade(ty, operands))
