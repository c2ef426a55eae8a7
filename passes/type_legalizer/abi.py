"""How values cross function boundaries. Separately legalized modules rely on this to link."""

from __future__ import annotations

from copy import copy

from legalize.framework.pass_manager import Context
from legalize.ir.facts import assume
from legalize.ir.symbols import Function, Signature, is_kernel
from legalize.ir.types import (
    ArrayType,
    IntType,
    Type,
    is_aggregate,
    member_types,
    struct_type,
)
from legalize.ir.values import Argument, Attribute, Attributes, Value, constant, has_attribute
from legalize.passes.lowering import bits
from legalize.passes.lowering.builder import Int, Lowered, RuleBuilder
from legalize.passes.lowering.forms import single
from legalize.passes.lowering.memory import Place
from legalize.passes.lowering.storage import Storage

_POINTEE_ATTRIBUTES = ("byval", "byref", "sret", "inalloca", "preallocated", "elementtype")
_LANE_ATTRIBUTES = ("range", "nofpclass", "align")


def extension(attributes: Attributes) -> str | None:
    return next((a.name for a in attributes if a.name in ("zeroext", "signext")), None)


class Boundary:
    def __init__(self, context: Context, storage: Storage) -> None:
        self._target, self._layout, self._storage = context.target, context.module.layout, storage

    def type(self, ty: Type, kernel: bool = False) -> Type:
        """The one part, or a literal struct of them. A kernel argument keeps its bytes."""
        if self._target.is_legal(ty):
            return ty
        if kernel:
            stored = self._storage.type(ty)
            is_number = isinstance(stored, ArrayType) and not is_aggregate(ty)
            return struct_type(member_types(stored)) if is_number else stored
        parts = self._target.plan(ty).parts
        return parts[0] if len(parts) == 1 else struct_type(parts)

    def _passes_as_bytes(self, ty: Type, kernel: bool) -> bool:
        if not kernel or self._target.is_legal(ty):
            return False
        return not self._target.is_dense(ty) or self.type(ty, kernel) is not self.type(ty)

    def _has_spare_bits(self, ty: Type) -> bool:
        if self._target.is_dense(ty):
            return ty.bits != sum(part.bits for part in self._target.plan(ty).parts)
        return any(map(self._has_spare_bits, ty.members))

    def attributes(self, ty: Type, attributes: Attributes, kernel: bool = False) -> Attributes:
        """The attributes of a parameter or result, less those that would now be false."""
        if self._target.is_legal(ty):
            return self._pointee_attributes(attributes)
        new = self.type(ty, kernel)
        exact = not self._has_spare_bits(ty) and not self._passes_as_bytes(ty, kernel)
        extends = extension(attributes) if isinstance(ty, IntType) and not new.members else None
        same_lanes = new.scalar is ty.scalar
        holds = {
            **dict.fromkeys(("zeroext", "signext"), extends is not None),
            "noundef": exact or extends is not None,
            "returned": exact,
            **dict.fromkeys(_LANE_ATTRIBUTES, same_lanes),
        }
        kept = []
        for attribute in attributes:
            if attribute.name == "range" and extends:
                kept += _extended_range(attribute, new, signed=extends == "signext")
            elif holds.get(attribute.name, True):
                kept.append(attribute)
        return tuple(kept)

    def _pointee_attributes(self, attributes: Attributes) -> Attributes:
        result = []
        for attribute in attributes:
            name, _, ty = attribute
            if ty and name in _POINTEE_ATTRIBUTES and not self._target.is_legal_in_memory(ty):
                stored = self._storage.type(ty)
                attribute = Attribute(name, f"{name}({stored})", stored)
                if name != "elementtype" and not has_attribute(attributes, "align"):
                    result.append(Attribute("align", f"align {self._layout.alignment(ty).abi}"))
            result.append(attribute)
        return tuple(result)

    def send(self, b: RuleBuilder, value: Lowered, attributes: Attributes) -> Value:
        ty, parts = value
        if len(parts) != 1:
            return b.aggregate(self.type(ty), parts)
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
        value.defined = has_attribute(attributes, "noundef")
        count = len(self._target.plan(ty).parts)
        if count != 1:
            return Lowered(ty, tuple(b.extract_value(value, at) for at in range(count)))
        if isinstance(ty, IntType) and extension(attributes) == "zeroext":
            assume(value, ones=ty.mask)
        elif isinstance(ty, IntType) and extension(attributes) == "signext":
            assume(value, signs=value.type.bits - ty.bits + 1)
        return Lowered(ty, (value,))

    def retype(self, function: Function) -> Signature:
        """Give `function` its legal signature, and return the old one."""
        old = function.signature
        kernel = is_kernel(old.prefix)
        new = copy(old)
        new.result, new.prefix = self.type(old.result), self.attributes(old.result, old.prefix)
        new.arguments = []
        for argument in old.arguments:
            attributes = self.attributes(argument.type, argument.attributes, kernel)
            if not self._target.is_legal(argument.type):
                argument = Argument(self.type(argument.type, kernel), argument.name)
            function.changed |= attributes != argument.attributes
            argument.attributes = attributes
            new.arguments.append(argument)
        function.set_signature(new)
        function.changed |= new.result is not old.result or new.arguments != old.arguments
        return old


def _extended_range(attribute: Attribute, ty: Type, signed: bool) -> list[Attribute]:
    """The same range at the wider type, unless it wraps where the extension makes a gap."""
    assert attribute.type
    low, high = (int(bound) for bound in attribute.text[:-1].replace(",", "").split()[1:])
    first, last = constant(attribute.type, low), constant(attribute.type, high - 1)
    low, high = (first.signed, last.signed) if signed else (first.value, last.value)
    is_empty = constant(attribute.type, high + 1).value == first.value
    if low > high or is_empty:
        return []
    return [Attribute("range", f"range({ty} {low}, {high + 1})", ty)]
