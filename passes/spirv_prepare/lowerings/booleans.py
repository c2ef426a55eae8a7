"""SPIR-V's `bool` is no integer: it has logic, and nothing else."""

from __future__ import annotations

from collections.abc import Callable

from legalize.ir.builder import Builder
from legalize.ir.instructions import Instruction
from legalize.ir.types import I1, I8, I32, VOID, is_mask, shaped_like
from legalize.ir.values import Value, constant, splat_constant, zero
from legalize.target.profile import BACK_END, IGC

from ..table import Device, DeviceBuilder, Table

table = Table()

# As a signed number, true is -1. Shifts and divisions are defined for one right operand only.
_SHARED_LOGIC: dict[str, Callable[[Builder, Value, Value], Value]] = {
    "add sub xor": lambda b, x, y: b.xor(x, y),
    "mul clmul and umin smax": Builder.and_,
    "or umax smin uadd.sat sadd.sat": Builder.or_,
    "usub.sat ssub.sat": lambda b, x, y: b.and_(x, b.not_(y)),
    "shl lshr ashr udiv sdiv ushl.sat sshl.sat abs ctpop bitreverse fshl": lambda b, x, y: x,
    "fshr": lambda b, x, y: y,
    "urem srem": lambda b, x, y: zero(x.type),
    "ctlz cttz": lambda b, x, y: b.not_(x),
}
_LOGIC = {name: logic for names, logic in _SHARED_LOGIC.items() for name in names.split()}


def _of_booleans(device: Device, i: Instruction) -> bool:
    return i.inputs[0].type.scalar is I1


@table.lowers(*sorted(_LOGIC.keys() - {"and", "or", "xor"}), when=_of_booleans, needed_by=BACK_END)
def arithmetic_as_logic(b: DeviceBuilder, i: Instruction) -> Value:
    """spirv-val rejects integer arithmetic on `bool`, and on some of it the back end dies."""
    operands = i.inputs[:2]
    return _LOGIC[i.operation](b, operands[0], operands[-1])


@table.lowers(
    *[f"{s}{op}.with.overflow" for s in "us" for op in ("add", "sub", "mul")],
    when=_of_booleans,
    needed_by=BACK_END,
)
def overflow_as_logic(b: DeviceBuilder, i: Instruction) -> Value:
    """The general expansion would do arithmetic on `bool`."""
    (x, y), name = map(b.freeze, i.inputs), i.operation[:4]
    overflow = zero(x.type) if name == "umul" else b.and_(b.not_(x) if name[1:] == "sub" else x, y)
    return b.aggregate(i.type, [_LOGIC[name[1:]](b, x, y), overflow])


@table.lowers("icmp", when=lambda device, i: is_mask(i.operands[0].type), needed_by=BACK_END | IGC)
def compare_masks_as_bytes(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc fails on equality of masks, and the back end dies on their order."""
    x, y = (b.sext(mask, shaped_like(i.type, I8)) for mask in i.operands)
    return b.icmp(i.flags[-1], x, y)


@table.lowers("scmp", "ucmp", when=_of_booleans, needed_by=BACK_END)
def order_of_bytes(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end compares `bool` as it would integers."""
    ty, signed = shaped_like(i.type, I8), i.operation == "scmp"
    return b.intrinsic(i.operation, i.type, *(b.resize(x, ty, signed) for x in i.inputs))


@table.lowers("sitofp", "uitofp", when=_of_booleans, needed_by=BACK_END)
def boolean_to_float(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end takes a signed true for +1.0, and dies on a long mask."""
    truth = splat_constant(i.type, -1 if i.opcode == "sitofp" else 1)
    return b.select(i.operands[0], truth, zero(i.type))


@table.lowers("trunc", when=lambda device, i: is_mask(i.type), needed_by=BACK_END)
def test_the_lowest_bit(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on a long mask."""
    return b.icmp("ne", b.and_(i.operands[0], 1), 0)


@table.lowers(
    "fptoui.sat", "fptosi.sat", when=lambda device, i: i.type.scalar is I1, needed_by=BACK_END
)
def saturate_by_comparing(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on it."""
    (x,) = i.inputs
    return b.fcmp("oge", x, 1) if i.operation == "fptoui.sat" else b.fcmp("ole", x, -1)


@table.lowers("fptoui", "fptosi", when=lambda device, i: i.type.scalar is I1, needed_by=BACK_END)
def float_to_boolean(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on it."""
    byte = b.cast("fptosi", i.operands[0], shaped_like(i.type, I8))
    return b.icmp("ne", byte, 0)


@table.lowers("switch", when=_of_booleans, needed_by=BACK_END)
def switch_on_an_integer(b: DeviceBuilder, i: Instruction) -> None:
    """`OpSwitch` needs an integer selector."""
    new = i.remade(VOID, i.operands)
    new.operands[0] = b.zext(i.operands[0], I32)
    new.operands[2::2] = [constant(I32, case.ones) for case in i.operands[2::2]]
    new.metadata = i.attachments(but=("dbg",))
    b.append(new)
