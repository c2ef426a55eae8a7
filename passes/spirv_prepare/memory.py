"""Memory that the back end cannot describe: `bool`, empty arrays in structs, undefined padding."""

from __future__ import annotations

from legalize.ir.instructions import Access, Alloca, ConstantExpression, GetElementPtr, Instruction
from legalize.ir.symbols import Function, Global
from legalize.ir.types import (
    I1,
    I8,
    I32,
    PointerType,
    StructType,
    Type,
    array_type,
    int_type,
)
from legalize.ir.values import ConstantAggregate, ConstantInt, Undefined, Value, constant, zero
from legalize.target.actions import Target

from ..lowering.forms import single
from ..lowering.memory import Place
from ..lowering.storage import is_empty
from .table import RUNTIME, Device, DeviceBuilder, Table

table = Table()


class DeviceMemory(Target):
    """A target that, to the legalizer's storage rules, lacks those types in memory."""

    def _in_memory(self, ty: Type) -> bool:
        has_empty_field = isinstance(ty, StructType) and any(map(is_empty, ty.members))
        return ty is not I1 and not has_empty_field and super()._in_memory(ty)


def _mentions_unfit(device: Device, i: Instruction) -> bool:
    assert isinstance(i, (Access, Alloca, GetElementPtr))
    ty = (
        i.accessed if isinstance(i, Access) else i.allocated if isinstance(i, Alloca) else i.indexed
    )
    return not device.storage.target.is_legal_in_memory(ty)


@table.lowers("load", "store", when=_mentions_unfit, needed_by=RUNTIME)
def access_as_bytes(b: DeviceBuilder, i: Access) -> Value | None:
    """A `bool` has no size, and the CPU runtime reads back the wrong value."""
    place = Place(b, b.device.storage, i.operands[-1], i)
    if i.opcode == "load":
        return place.load(i.type).parts[0]
    place.store(single(i.operands[0]))
    return None


@table.lowers("alloca", when=_mentions_unfit)
def allocate_storage_type(b: DeviceBuilder, i: Alloca) -> Value:
    """The back end dies on an empty array in a struct."""
    return b.append(Alloca(i.type, b.device.storage.type(i.allocated), i.align, i.operands))


@table.lowers("getelementptr", when=_mentions_unfit)
def index_in_bytes(b: DeviceBuilder, i: GetElementPtr) -> Value:
    """An empty field has no counterpart in the storage type, but it has an offset."""
    pointer = i.operands[0]
    for container, index, member, field in i.steps():
        unit: Type = I8
        if field is None:
            unit = array_type(b.layout.alloc_size(member), I8)
        else:
            index = constant(I32, b.layout.member_offset(container, field))
        if index.ones and not is_empty(unit):
            pointer = b.append(GetElementPtr(i.type, unit, [pointer, index], i.flags))
    return pointer


def _selects_first_field(device: Device, i: GetElementPtr) -> bool:
    return isinstance(i.type, PointerType) and any(step.field == 0 for step in i.steps())


@table.lowers("getelementptr", when=_selects_first_field)
def first_field_by_offset(b: DeviceBuilder, i: GetElementPtr) -> Value:
    """The back end writes field number 0 as `OpConstantNull`, which spirv-val rejects."""
    return index_in_bytes(b, i)


def _by_offset(device: Device, value: Value) -> Value:
    if not isinstance(value, ConstantExpression):
        return value
    old = value.instruction
    new = old.remade(old.type, [_by_offset(device, operand) for operand in old.operands])
    indices = [x.signed for x in new.operands[1:] if isinstance(x, ConstantInt)]
    if (
        isinstance(new, GetElementPtr)
        and len(indices) == len(new.operands) - 1
        and (_selects_first_field(device, new) or _mentions_unfit(device, new))
    ):
        layout, containers = device.context.module.layout, (s.container for s in new.steps())
        offset = sum(map(layout.member_offset, containers, indices))
        width = 32 if abs(offset) < 1 << 31 else 64
        new.indexed, new.operands[1:] = I8, [constant(int_type(width), offset)]
    return ConstantExpression(new)


def constant_addresses_by_offset(function: Function, device: Device) -> None:
    """The faults of `getelementptr` are the same in a constant expression."""
    for instruction in function.instructions():
        for at, value in enumerate(instruction.operands):
            if (
                type(value) is ConstantExpression
                and (new := _by_offset(device, value)).ref != value.ref
            ):
                instruction.operands[at], function.changed = new, True


def zero_filled(value: Value) -> Value:
    if isinstance(value, ConstantAggregate) and not value.defined:
        return ConstantAggregate(value.type, map(zero_filled, value.elements))
    return zero(value.type) if isinstance(value, Undefined) else value


def prepare_global(variable: Global, device: Device) -> None:
    """The back end dies on `undef` inside an initializer, and misplaces what follows an empty
    array. A wholly undefined variable is how local memory is declared, and stays so."""
    definition = variable.definition
    if definition.is_alias or not device.context.target.is_legal_in_memory(definition.type):
        return
    device.storage.redefine(variable)
    if isinstance(value := definition.value, ConstantAggregate):
        definition.value = zero_filled(value)
        variable.changed |= definition.value.ref != value.ref
