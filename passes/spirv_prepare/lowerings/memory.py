"""Memory that the back end cannot describe: `bool`, empty arrays in structs, undefined padding."""

from __future__ import annotations

from legalize.ir.instructions import Access, Alloca, Call, GetElementPtr, Instruction
from legalize.ir.types import (
    I8,
    I32,
    PointerType,
    Type,
    array_type,
    is_aggregate,
)
from legalize.ir.values import ConstantInt, Value, constant
from legalize.target.profile import BACK_END, DRIVERS

from ...lowering.forms import single
from ...lowering.memory import Place
from ...lowering.storage import is_empty
from ..table import Device, DeviceBuilder, Table

table = Table()
_MAX_STACK_ALIGNMENT = 128


def _mentions_unfit(device: Device, i: Instruction) -> bool:
    assert isinstance(i, (Access, Alloca, GetElementPtr))
    ty = (
        i.accessed if isinstance(i, Access) else i.allocated if isinstance(i, Alloca) else i.indexed
    )
    return not device.storage.target.is_legal_in_memory(ty) or (type(i) is Access and is_empty(ty))


@table.lowers("load", "store", when=_mentions_unfit, needed_by=BACK_END | DRIVERS)
def access_as_bytes(b: DeviceBuilder, i: Access) -> Value | None:
    """A `bool` has no size in SPIR-V, and the back end dies on an empty array in a struct."""
    place = Place(b, b.device.storage, i.operands[-1], i)
    if i.opcode == "load":
        return place.load(i.type).parts[0]
    place.store(single(i.operands[0]))
    return None


@table.lowers("alloca", when=_mentions_unfit, needed_by=BACK_END)
def allocate_storage_type(b: DeviceBuilder, i: Alloca) -> Value:
    """The back end dies on an empty array in a struct."""
    return b.append(Alloca(i.type, b.device.storage.type(i.allocated), i.align, i.operands))


@table.lowers("getelementptr", when=_mentions_unfit, needed_by=BACK_END)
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
    goes_inside = len(i.operands) > 2 and isinstance(i.type, PointerType)
    return goes_inside and any(step.field == 0 for step in i.steps())


@table.lowers("getelementptr", when=_selects_first_field, needed_by=BACK_END)
def first_field_by_offset(b: DeviceBuilder, i: GetElementPtr) -> Value:
    """The back end writes field number 0 as `OpConstantNull`, which spirv-val rejects."""
    return index_in_bytes(b, i)


def _has_constant_count(device: Device, i: Alloca) -> bool:
    return any(isinstance(count, ConstantInt) for count in i.operands)


@table.lowers("alloca", when=_has_constant_count, needed_by=BACK_END)
def allocate_an_array(b: DeviceBuilder, i: Alloca) -> Value:
    """The back end takes any count for a variable length."""
    return b.append(Alloca(i.type, array_type(i.operands[0].ones, i.allocated), i.align))


def _has_no_bytes(ty: Type) -> bool:
    return is_empty(ty) or (is_aggregate(ty) and all(map(_has_no_bytes, ty.members)))


@table.lowers("alloca", when=lambda device, i: _has_no_bytes(i.allocated), needed_by=BACK_END)
def allocate_a_byte(b: DeviceBuilder, i: Alloca) -> Value:
    """SPIR-V has no empty array."""
    return b.append(Alloca(i.type, I8, i.align))


@table.lowers(
    "alloca",
    when=lambda device, i: i.align > _MAX_STACK_ALIGNMENT and not i.operands,
    needed_by=BACK_END,
)
def align_by_hand(b: DeviceBuilder, i: Alloca) -> Value:
    """The back end keeps only the low byte of an alignment."""
    room = array_type(b.layout.alloc_size(i.allocated) + i.align - _MAX_STACK_ALIGNMENT, I8)
    start = b.append(Alloca(i.type, room, _MAX_STACK_ALIGNMENT))
    return b.element_pointer(I8, start, b.and_(b.neg(b.ptrtoint(start, I32)), i.align - 1))


@table.lowers(
    "lifetime.start",
    "lifetime.end",
    when=lambda device, i: not isinstance(i.arguments[0], Alloca),
    needed_by=BACK_END,
)
def drop_a_stray_lifetime(b: DeviceBuilder, i: Call) -> None:
    """It must name an `alloca`, and one that is aligned by hand is an address within another."""
