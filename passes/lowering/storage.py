"""Legal types and constants with the same bytes as illegal ones. Memory does not move."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import Cast, ConstantExpression, GetElementPtr
from legalize.ir.layout import steps
from legalize.ir.symbols import Function, Global
from legalize.ir.types import (
    I8,
    I32,
    ArrayType,
    IntType,
    StructType,
    Type,
    VectorType,
    array_type,
    int_type,
    struct_type,
)
from legalize.ir.values import (
    Attribute,
    Attributes,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    Undefined,
    Value,
    Zero,
    constant,
    elements_of,
    has_attribute,
    suffixed,
    zero,
)
from legalize.support.diagnostics import UnsupportedError
from legalize.target.actions import Target, check_representable

_POINTEE_ATTRIBUTES = ("byval", "byref", "sret", "inalloca", "preallocated", "elementtype")


class _StoredStruct(NamedTuple):
    type: StructType
    #: Where each original field is among the new ones, which may include padding.
    positions: Sequence[int]


def packed_value(value: Value) -> int | None:
    """The bits of a number or a vector of numbers, with undefined lanes as zero."""
    if isinstance(value, (ConstantInt, Undefined, Zero)):
        return value.value if isinstance(value, ConstantInt) else 0
    if isinstance(value, ConstantFloat):
        return value.pattern
    if isinstance(value, ConstantExpression) and value.instruction.opcode == "bitcast":
        return packed_value(value.instruction.operands[0])
    lanes = [packed_value(lane) for lane in elements_of(value) or ()]
    if not lanes or None in lanes:
        return None
    return sum((lane or 0) << at * value.type.scalar.bits for at, lane in enumerate(lanes))


def is_empty(ty: Type) -> bool:
    return isinstance(ty, ArrayType) and ty.count == 0


def _not_a_number(value: Value) -> UnsupportedError:
    return UnsupportedError(
        f"the constant `{value.ref[:120]}` is known only at link time, so it cannot be rewritten",
        hint="use a pointer, or an integer as wide as one",
    )


class Storage:
    def __init__(self, context: Context, target: Target, omit_empty_fields: bool = False) -> None:
        self._module, self.target, self._scanner = context.module, target, context.scanner
        self._omit_empty_fields = omit_empty_fields
        self._layout = context.module.layout
        self._structs: dict[Type, _StoredStruct] = {}

    def is_bits(self, ty: Type) -> bool:
        """Whether a number or vector lies in memory as packed bits rather than as whole lanes."""
        return self.target.is_dense(ty) or ty.scalar.bits % 8 != 0

    def type(self, ty: Type) -> Type:
        """A legal type of the same allocation size. Its alignment may be lower."""
        if self.target.is_legal_in_memory(ty):
            return ty
        check_representable(ty)
        if isinstance(ty, ArrayType):
            return array_type(ty.count, self.type(ty.element))
        if isinstance(ty, StructType):
            return self._struct(ty).type
        layout, size = self._layout, self._layout.alloc_size(ty)
        units = [int_type(w) for w in self.target.widths[::-1]] if self.is_bits(ty) else [ty.scalar]
        for unit in units:
            count, rest = divmod(size, layout.alloc_size(unit))
            if not rest and layout.alloc_size(unit) * 8 == layout.bits(unit):
                return unit if count == 1 else array_type(count, unit)
        raise UnsupportedError(f"no legal type has the layout of {ty}", hint="use an array")

    def _struct(self, ty: StructType) -> _StoredStruct:
        if ty not in self._structs:
            layout = self._layout
            offsets, size = layout.struct(ty).offsets, layout.alloc_size(ty)
            stored = struct_type(map(self.type, ty.members), ty.packed)
            positions = list(range(len(ty.members)))
            moved = layout.struct(stored).offsets != offsets or layout.alloc_size(stored) != size
            if moved or any(map(self._is_omitted, ty.members)):
                stored, positions = self._with_padding(stored.members, offsets, size)
            if ty.name:
                name = suffixed(ty.name, ".legal")
                stored = self._module.add_struct(name, stored.members, stored.packed)
            self._structs[ty] = _StoredStruct(stored, positions)
        return self._structs[ty]

    def _is_omitted(self, field: Type) -> bool:
        return self._omit_empty_fields and is_empty(field)

    def _with_padding(
        self, members: Sequence[Type], offsets: Sequence[int], size: int
    ) -> tuple[StructType, list[int]]:
        fields: list[Type] = []
        positions, end = [], 0
        for member, offset in zip(members, offsets, strict=True):
            if offset > end:
                fields.append(array_type(offset - end, I8))
            if self._is_omitted(member):
                positions.append(-1)
            else:
                positions.append(len(fields))
                fields.append(member)
            end = offset + self._layout.alloc_size(member)
        if size > end:
            fields.append(array_type(size - end, I8))
        return struct_type(fields, packed=True), positions

    def redefine(self, variable: Global) -> None:
        """Give a global its storage type, with the alignment that the old type implied."""
        definition = variable.definition
        ty, value = definition.type, definition.value
        if not self.target.is_legal_in_memory(ty):
            definition.type = self.type(ty)
            alignment = self._layout.alignment(ty)
            definition.default_alignment(alignment.preferred if value else alignment.abi)
        definition.value = value and self.initializer(value)
        variable.changed |= definition.type is not ty or definition.value is not value

    def indices(self, indexed: Type, indices: Sequence[Value]) -> list[Value]:
        """The indices of a `getelementptr`, for the storage type of `indexed`."""
        result = list(indices[:1])
        for container, index, _, field in islice(steps(indexed, indices), 1, None):
            if self.target.is_legal_in_memory(container):
                result.append(index)
            elif isinstance(container, StructType):
                result.append(constant(I32, self._struct(container).positions[field or 0]))
            elif isinstance(container, VectorType) and self.is_bits(container):
                raise UnsupportedError(
                    f"the lanes of {container} have no addresses of their own",
                    hint="load the vector, and use extractelement",
                )
            elif self.type(container).members:  # a lone lane is stored as a scalar
                result.append(index)
        return result

    def attributes(self, attributes: Attributes) -> Attributes:
        """A pointer's attributes, with storage types for the types that they name."""
        result = []
        for attribute in attributes:
            name, _, ty = attribute
            if ty and name in _POINTEE_ATTRIBUTES and not self.target.is_legal_in_memory(ty):
                attribute = Attribute.typed(name, self.type(ty))
                if name != "elementtype" and not has_attribute(attributes, "align"):
                    result.append(Attribute.align(self._layout.alignment(ty).abi))
            result.append(attribute)
        return tuple(result)

    def redeclare_pointees(self, function: Function) -> None:
        for argument in function.signature.arguments:
            attributes = self.attributes(argument.attributes)
            function.changed |= attributes != argument.attributes
            argument.attributes = attributes

    def initializer(self, value: Value) -> Value:
        """The constant of the storage type that has the same bytes. Padding is zero."""
        ty, stored = value.type, self.type(value.type)
        if stored is ty:
            return self.relinked(value)
        if isinstance(value, (Undefined, Zero)):
            return Undefined(stored, value.ref) if isinstance(value, Undefined) else zero(stored)
        if not isinstance(ty, (ArrayType, StructType)) and self.is_bits(ty):
            return self._units(value, stored)
        given = [self.initializer(element) for element in elements_of(value) or ()]
        if not given:
            raise _not_a_number(value)
        if isinstance(ty, StructType):
            placed = dict(zip(self._struct(ty).positions, given, strict=True))
            given = [placed.get(at) or zero(field) for at, field in enumerate(stored.members)]
        elif not isinstance(stored, ArrayType):
            return given[0]
        else:
            given += [zero(stored.element)] * (stored.count - len(given))
        return ConstantAggregate(stored, given)

    def _units(self, value: Value, stored: Type) -> Value:
        unit, count = (
            (stored.element, stored.count) if isinstance(stored, ArrayType) else (stored, 1)
        )
        number = packed_value(value)
        units: list[Value] = [
            constant(unit, (number or 0) >> at * unit.bits) for at in range(count)
        ]
        if number is None:
            cast = value.instruction if isinstance(value, ConstantExpression) else None
            if not cast or cast.opcode != "ptrtoint" or value.type.bits < unit.bits:
                raise _not_a_number(value)
            if self._layout.bits(cast.operands[0].type) > unit.bits:
                raise _not_a_number(value)
            units[0] = ConstantExpression(Cast("ptrtoint", unit, [self.relinked(cast.operands[0])]))
        return ConstantAggregate(stored, units) if count > 1 else units[0]

    def relinked(self, value: Value) -> Value:
        """A constant of a legal type, with no illegal type left in its expressions."""
        if not isinstance(value, (ConstantAggregate, ConstantExpression)):
            return value
        if not self._scanner.suspects(value):
            return value
        if isinstance(value, ConstantAggregate):
            return ConstantAggregate(value.type, map(self.relinked, value.elements))
        old = value.instruction
        if isinstance(old, GetElementPtr):
            base, *indices = old.operands
            indices = [
                self._resized(index, self._layout.index_bits(base.type.scalar), True)
                for index in indices
            ]
            operands = [self.relinked(base), *self.indices(old.indexed, indices)]
            return ConstantExpression(
                GetElementPtr(old.type, self.type(old.indexed), operands, old.flags)
            )
        if isinstance(value.type, IntType) and (number := packed_value(value)) is not None:
            return constant(value.type, number)
        if old.opcode == "inttoptr":
            operands = [self._resized(old.operands[0], self._layout.bits(old.type), False)]
        elif all(self.target.is_legal_in_memory(x.type) for x in (old, *old.operands)):
            operands = [self.relinked(operand) for operand in old.operands]
        else:
            raise _not_a_number(value)
        return ConstantExpression(old.remade(old.type, operands))

    def _resized(self, value: Value, bits: int, signed: bool) -> Value:
        """An address or an index, which its user extends or truncates to `bits`."""
        if self.target.is_legal(value.type):
            return self.relinked(value)
        if not isinstance(value, ConstantInt):
            raise _not_a_number(value)
        wanted = constant(int_type(bits), value.signed if signed else value.value)
        for ty in (wanted.type, self.target.word):
            found = constant(ty, wanted.value)
            same = found.signed == wanted.signed if signed else found.value == wanted.value
            if same and self.target.is_legal(ty):
                return found
        raise _not_a_number(value)
