"""Operations on addresses."""

from __future__ import annotations

from legalize.ir.editing import replace_uses
from legalize.ir.instructions import (
    Access,
    Alloca,
    Call,
    GetElementPtr,
    Instruction,
)
from legalize.ir.symbols import Function
from legalize.ir.types import (
    I1,
    I8,
    I32,
    VOID,
    PointerType,
    int_type,
    pointer_type,
)
from legalize.ir.values import (
    Value,
)

from ..lowering.builder import RuleBuilder
from ..lowering.forms import join, split
from ..lowering.integers.operators import Bits
from .table import BACK_END, LOCAL, OCLOC, PRIVATE, Device, DeviceBuilder, Table

table = Table()
_UNTRACEABLE = ("inttoptr", "extractvalue")


def address_of(b: RuleBuilder, pointer: Value) -> Bits:
    return Bits(b, split(b, b.ptrtoint(pointer, int_type(b.layout.bits(pointer.type)))))


def _of_a_pointer(device: Device, i: Instruction) -> bool:
    return isinstance(i.inputs[0].type, PointerType)


@table.lowers("icmp", when=_of_a_pointer, needed_by=BACK_END | OCLOC)
def compare_addresses(b: DeviceBuilder, i: Instruction) -> Value:
    """IGC rejects `OpPtrEqual`, which the back end picks from SPIR-V 1.4 on, and whose operands
    must point to one type."""
    x, y = (address_of(b, pointer) for pointer in i.operands)
    return x.compare(i.flags[-1], y).condition()


@table.lowers("ptrmask", when=_of_a_pointer, takes_sizes=True)
def step_down_to_the_mask(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on it. A step, unlike a cast, tells the device which buffer it is."""
    pointer, mask = i.arguments
    cleared = address_of(b, pointer).resize(mask.type.bits) & ~Bits(b, split(b, mask))
    return b.element_pointer(I8, pointer, join(b, (-cleared).held))


@table.lowers("ptrtoaddr", when=_of_a_pointer, takes_sizes=True)
def address_as_an_integer(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on it, and a pointer here is no more than its address."""
    return b.ptrtoint(i.operands[0], i.type)


@table.lowers("ptrtoint", when=lambda device, i: i.type is I1)
def lowest_bit_of_an_address(b: DeviceBuilder, i: Instruction) -> Value:
    """`bool` is no integer."""
    return b.trunc(b.ptrtoint(i.operands[0], I32), I1)


@table.lowers("inttoptr", when=lambda device, i: i.operands[0].type is I1)
def address_from_a_bit(b: DeviceBuilder, i: Instruction) -> Value:
    """`bool` is no integer."""
    return b.inttoptr(b.zext(i.operands[0], I32), i.type)


def _has_unfit_index(device: Device, i: GetElementPtr) -> bool:
    return any(index.type.bits < 32 for index in i.operands[1:])


@table.lowers("getelementptr", when=_has_unfit_index, takes_sizes=True)
def widen_the_indices(b: DeviceBuilder, i: GetElementPtr) -> Value:
    """`bool` is no index, and the back end writes a narrow negative constant as a positive one."""
    pointer, *indices = i.operands
    widened = [b.sext(x, I32) if x.type.bits < 32 else x for x in indices]
    return b.append(i.remade(i.type, [pointer, *widened]))


def hide_untraceable_local_pointers(function: Function) -> None:
    """Intel's CPU runtime takes a local pointer that comes out of an integer or a struct to point
    at no variable, and drops stores through it. It makes no such claim for one from memory."""
    local = pointer_type(LOCAL)
    found = [i for i in function.instructions() if i.type is local and i.opcode in _UNTRACEABLE]
    if not found:
        return
    align = 8
    slot = Alloca(pointer_type(PRIVATE), local, align)
    reloaded: dict[Value, Value] = {i: Access(local, [slot], align, ("volatile",)) for i in found}
    replace_uses(function.blocks, reloaded)
    for block in function.blocks:
        code, block.instructions = block.instructions, []
        for i in code:
            block.instructions.append(i)
            if isinstance(load := reloaded.get(i), Access):
                block.instructions += [Access(VOID, [i, slot], align, ("volatile",)), load]
    function.blocks[0].instructions.insert(0, slot)
    function.changed = True
