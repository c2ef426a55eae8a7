"""Operations on addresses."""

from __future__ import annotations

from legalize.ir.instructions import (
    Call,
    GetElementPtr,
    Instruction,
)
from legalize.ir.types import (
    I1,
    I8,
    I32,
    PointerType,
    int_type,
)
from legalize.ir.values import (
    Value,
)
from legalize.target.profile import BACK_END, IGC

from ...lowering.builder import RuleBuilder
from ...lowering.forms import join, split
from ...lowering.integers.operators import Bits
from ..table import Device, DeviceBuilder, Table

table, last_table = Table(), Table()


def address_of(b: RuleBuilder, pointer: Value) -> Bits:
    return Bits(b, split(b, b.ptrtoint(pointer, int_type(b.layout.bits(pointer.type)))))


def _of_a_pointer(device: Device, i: Instruction) -> bool:
    return isinstance(i.inputs[0].type, PointerType)


@table.lowers("icmp", when=_of_a_pointer, needed_by=BACK_END | IGC)
def compare_addresses(b: DeviceBuilder, i: Instruction) -> Value:
    """IGC rejects `OpPtrEqual`, which the back end picks from SPIR-V 1.4 on, and whose operands
    must point to one type."""
    x, y = (address_of(b, pointer) for pointer in i.operands)
    return x.compare(i.flags[-1], y).condition()


@table.lowers("ptrmask", when=_of_a_pointer, needed_by=BACK_END)
def step_down_to_the_mask(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it. A step, unlike a cast, tells the device which buffer it is."""
    pointer, mask = i.arguments
    cleared = address_of(b, pointer).resize(mask.type.bits) & ~Bits(b, split(b, mask))
    return b.element_pointer(I8, pointer, join(b, (-cleared).held))


@table.lowers("ptrtoaddr", when=_of_a_pointer, needed_by=BACK_END)
def address_as_an_integer(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on it, and a pointer here is no more than its address."""
    return b.ptrtoint(i.operands[0], i.type)


@table.lowers("ptrtoint", when=lambda device, i: i.type is I1, needed_by=BACK_END)
def lowest_bit_of_an_address(b: DeviceBuilder, i: Instruction) -> Value:
    """`bool` is no integer."""
    return b.trunc(b.ptrtoint(i.operands[0], I32), I1)


@table.lowers("inttoptr", when=lambda device, i: i.operands[0].type is I1, needed_by=BACK_END)
def address_from_a_bit(b: DeviceBuilder, i: Instruction) -> Value:
    """`bool` is no integer."""
    return b.inttoptr(b.zext(i.operands[0], I32), i.type)


def _has_unfit_index(device: Device, i: GetElementPtr) -> bool:
    return any(index.type.bits < 32 for index in i.operands[1:])


@table.lowers("getelementptr", when=_has_unfit_index, needed_by=BACK_END)
def widen_the_indices(b: DeviceBuilder, i: GetElementPtr) -> Value:
    """`bool` is no index, and the back end writes a narrow negative constant as a positive one."""
    pointer, *indices = i.operands
    widened = [b.sext(x, I32) if x.type.bits < 32 else x for x in indices]
    return b.append(i.remade(i.type, [pointer, *widened]))


@last_table.lowers("freeze", when=_of_a_pointer, needed_by=BACK_END)
def thaw_a_pointer(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end drops the `freeze`, and with it its guess at what the pointer points to."""
    return i.operands[0]
