"""How values cross function boundaries. Separately legalized modules rely on this to link."""

from __future__ import annotations

from legalize.framework.pass_manager import Context
from legalize.ir.symbols import Function, Signature
from legalize.ir.types import (
    ArrayType,
    IntType,
    Type,
    is_aggregate,
    member_types,
    struct_type,
)
from legalize.ir.values import Attributes, Value, has_attribute
from legalize.support.diagnostics import UnsupportedError

from ..lowering import bits
from ..lowering.builder import Int, Lowered, RuleBuilder
from ..lowering.forms import single
from ..lowering.long_structs import can_be_stored
from ..lowering.memory import Place
from ..lowering.promises import Change
from ..lowering.signatures import retype_function
from ..lowering.storage import Storage

#: Of a value whose parts cannot go through the stack, for which the output grows with the square.
_MOST_IN_REGISTERS = 1024


def extension(attributes: Attributes) -> str | None:
    return next((a.name for a in attributes if a.name in ("zeroext", "signext")), None)


class Boundary:
    def __init__(self, context: Context, storage: Storage) -> None:
        self._target, self._layout, self._storage = context.target, context.module.layout, storage
        self._module = context.module

    def type(self, ty: Type, kernel: bool = False) -> Type:
        """The one part, or a literal struct of them. A kernel argument keeps its bytes."""
        if self._target.is_legal(ty):
            return ty
        if kernel:
            stored = self._storage.type(ty)
            is_number = isinstance(stored, ArrayType) and not is_aggregate(ty)
            return struct_type(member_types(stored)) if is_number else stored
        parts = self._target.plan(ty).parts
        if len(parts) > _MOST_IN_REGISTERS and not all(map(can_be_stored, set(parts))):
            raise UnsupportedError(
                f"passing {ty} would take over {_MOST_IN_REGISTERS:,} parts, masks among them",
                hint="pass it through memory",
            )
        return parts[0] if len(parts) == 1 else struct_type(parts)

    def _passes_as_bytes(self, ty: Type, kernel: bool) -> bool:
        if not kernel or self._target.is_legal(ty):
            return False
        return not self._target.is_dense(ty) or self.type(ty, kernel) is not self.type(ty)

    def _has_spare_bits(self, ty: Type) -> bool:
        if self._target.is_dense(ty):
            return ty.bits != sum(part.bits for part in self._target.plan(ty).parts)
        return any(map(self._has_spare_bits, set(ty.members)))

    def change(self, ty: Type, attributes: Attributes, kernel: bool = False) -> Change:
        """How a parameter or a result with these attributes now travels."""
        new = self.type(ty, kernel)
        if new is ty:
            return Change(ty, ty)
        is_exact = not self._has_spare_bits(ty) and not self._passes_as_bytes(ty, kernel)
        is_promoted = isinstance(ty, IntType) and isinstance(new, IntType)
        return Change(ty, new, is_exact, extension(attributes) if is_promoted else None)

    def send(self, b: RuleBuilder, value: Lowered, attributes: Attributes) -> Value:
        ty, parts = value
        if len(parts) != 1:
            return b.helpers.structs.build(b, self.type(ty), parts)
        if isinstance(ty, IntType) and (extends := extension(attributes)):
            return bits.extended(b, Int(ty.bits, parts), signed=extends == "signext").top
        return parts[0]

    def receive(
        self, b: RuleBuilder, value: Value, ty: Type, attributes: Attributes, kernel: bool = False
    ) -> Lowered:
        if self._target.is_legal(ty):
            return single(value)
        if self._passes_as_bytes(ty, kernel):
            align = self._layout.alignment(ty).abi
            slot = b.stack_slot(value.type, align, self._layout.stack_space)
            return Place(b, self._storage, slot, b.store(value, slot, align)).load(ty)
        # Even where spare bits cost the attribute, the value's own bits are still defined.
        value = b.assume(value, defined=has_attribute(attributes, "noundef"))
        if len(self._target.plan(ty).parts) != 1:
            return Lowered(ty, tuple(b.helpers.structs.members(b, value)))
        if isinstance(ty, IntType) and (extends := extension(attributes)):
            value = bits.assume_extended(b, Int(ty.bits, (value,)), extends == "signext").top
        return Lowered(ty, (value,))

    def retype(self, function: Function) -> Signature:
        """Give `function` its legal signature, and return the old one."""
        signature, kernel = function.signature, function.is_kernel
        result = self.change(signature.result, signature.prefix)
        parameters = [self.change(a.type, a.attributes, kernel) for a in signature.arguments]
        old = retype_function(self._module, function, result, parameters)
        self._storage.redeclare_pointees(function)
        return old
