"""Memory that the back end cannot describe: `bool`, empty arrays in structs, undefined padding."""

from __future__ import annotations

from legalize.ir.instructions import Access, Alloca, ConstantExpression, GetElementPtr, Instruction
from legalize.ir.symbols import Function, Global
from legalize.ir.types import (
    I1,
    I8,
    I32,
    IntType,
    PointerType,
    StructType,
    Type,
    array_type,
    int_type,
    member_type,
)
from legalize.ir.values import ConstantAggregate, ConstantInt, Undefined, Value, constant, zero
from legalize.passes.lowering.forms import single
from legalize.passes.lowering.memory import Place
from legalize.passes.lowering.storage import is_empty
from legalize.target.actions import Target

from .preparer import Preparer, Shared, workaround


class DeviceMemory(Target):
    """A target that, to the legalizer's storage rules, lacks those types in memory."""

    def _in_memory(self, ty: Type) -> bool:
        has_empty_field = isinstance(ty, StructType) and any(map(is_empty, ty.members))
        return ty is not I1 and not has_empty_field and super()._in_memory(ty)


def _mentions_unfit(shared: Shared, i: Instruction) -> bool:
    assert isinstance(i, (Access, Alloca, GetElementPtr))
    ty = (
        i.accessed if isinstance(i, Access) else i.allocated if isinstance(i, Alloca) else i.indexed
    )
    return not shared.helpers.target.is_legal_in_memory(ty)


@workaround(["load", "store"], _mentions_unfit)
def access_as_bytes(p: Preparer, i: Instruction) -> Value | None:
    """A `bool` has no size, and the CPU runtime reads back the wrong value."""
    assert isinstance(i, Access)
    place = Place(p.b, p.shared.storage, i.operands[-1], i)
    if i.opcode == "load":
        return place.load(i.type).parts[0]
    place.store(single(i.operands[0]))
    return None


@workaround(["alloca"], _mentions_unfit)
def allocate_storage_type(p: Preparer, i: Instruction) -> Value:
    """The back end dies on an empty array in a struct."""
    assert isinstance(i, Alloca)
    return p.b.append(Alloca(i.type, p.shared.storage.type(i.allocated), i.align, i.operands))


@workaround(["getelementptr"], _mentions_unfit)
def index_in_bytes(p: Preparer, i: Instruction) -> Value:
    """An empty field has no counterpart in the storage type, but it has an offset."""
    assert isinstance(i, GetElementPtr)
    (pointer, *indices), layout = i.operands, p.b.layout
    ty: Type = array_type(0, i.indexed)
    for index in indices:
        step: Type = I8
        if isinstance(ty, StructType):
            index, ty = constant(I32, layout.member_offset(ty, index.ones)), ty.members[index.ones]
        else:
            ty = member_type(ty, 0)
            step = array_type(layout.alloc_size(ty), I8)
        if index.ones and not is_empty(step):
            pointer = p.b.append(GetElementPtr(i.type, step, [pointer, index], i.flags))
    return pointer


def _reinterprets_frozen_bytes(shared: Shared, i: Instruction) -> bool:
    frozen = i.operands[0]
    if not shared.context.is_final or not isinstance(frozen, Instruction):
        return False
    load = frozen.operands[0] if frozen.opcode == "freeze" else None
    return isinstance(load, Access) and load.type.scalar is I8 and isinstance(i.type, IntType)


@workaround(["bitcast"], _reinterprets_frozen_bytes)
def load_bytes_as_a_word(p: Preparer, i: Instruction) -> Value:
    """Intel's compiler really does load and repack the single bytes. They are kept apart only to
    contain poison, which SPIR-V does not have."""
    frozen = i.operands[0]
    assert isinstance(frozen, Instruction)
    load = frozen.operands[0]
    assert isinstance(load, Access)
    if len(p.users[load]) > 1 or len(p.users[frozen]) > 1:
        return p.b.bitcast(frozen, i.type)
    load.type, load.ones = i.type, i.type.mask
    return load


def _selects_first_field(i: Instruction) -> bool:
    assert isinstance(i, GetElementPtr)
    ty = i.indexed
    for index in i.operands[2:] if isinstance(i.type, PointerType) else ():
        if isinstance(ty, StructType) and index.ones == 0:
            return True
        ty = member_type(ty, index.ones)
    return False


@workaround(["getelementptr"], lambda shared, i: _selects_first_field(i))
def first_field_by_offset(p: Preparer, i: Instruction) -> Value | None:
    """The back end writes field number 0 as `OpConstantNull`, which spirv-val rejects."""
    return index_in_bytes(p, i)


def _by_offset(shared: Shared, value: Value) -> Value:
    if not isinstance(value, ConstantExpression):
        return value
    old = value.instruction
    new = old.remade(old.type, [_by_offset(shared, operand) for operand in old.operands])
    indices = [x.signed for x in new.operands[1:] if isinstance(x, ConstantInt)]
    if (
        isinstance(new, GetElementPtr)
        and len(indices) == len(new.operands) - 1
        and (_selects_first_field(new) or _mentions_unfit(shared, new))
    ):
        offset = 0
        ty: Type = array_type(0, new.indexed)
        for index in indices:
            offset += shared.context.module.layout.member_offset(ty, index)
            ty = member_type(ty, index)
        width = 32 if abs(offset) < 1 << 31 else 64
        new.indexed, new.operands[1:] = I8, [constant(int_type(width), offset)]
    return ConstantExpression(new)


def constant_addresses_by_offset(function: Function, shared: Shared) -> None:
    """The faults of `getelementptr` are the same in a constant expression."""
    for instruction in function.instructions() if function.has_constant_addresses else ():
        for at, value in enumerate(instruction.operands):
            if (
                type(value) is ConstantExpression
                and (new := _by_offset(shared, value)).ref != value.ref
            ):
                instruction.operands[at], function.changed = new, True


def _zero_filled(value: Value) -> Value:
    if isinstance(value, ConstantAggregate) and not value.defined:
        return ConstantAggregate(value.type, map(_zero_filled, value.elements))
    return zero(value.type) if isinstance(value, Undefined) else value


def prepare_global(variable: Global, shared: Shared) -> None:
    """The back end dies on `undef` inside an initializer, and misplaces what follows an empty
    array. A wholly undefined variable is how local memory is declared, and stays so."""
    definition = variable.definition
    if definition.is_alias or not shared.context.target.is_legal_in_memory(definition.type):
        return
    shared.storage.redefine(variable)
    if isinstance(value := definition.value, ConstantAggregate):
        definition.value = _zero_filled(value)
        variable.changed |= definition.value.ref != value.ref
