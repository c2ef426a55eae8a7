"""Valid SPIR-V on which Intel's compilers fail.

IGC's InstCombine, from LLVM 14, takes `or (zext a), (zext a)` for the reversal of one bit, and its
code generator then crashes on `llvm.bitreverse.i1`. IGC reads every `or` of booleans in that form.
Two operands may turn out the same only once it has inlined and folded, so no such `or` is safe.
"""

from __future__ import annotations

from legalize.ir.instructions import Instruction
from legalize.ir.types import I1, I8
from legalize.ir.values import Value, splat_constant

from .table import OCLOC, Device, DeviceBuilder, Table

table = Table()


def _widened_boolean(x: Value) -> Value | None:
    if isinstance(x, Instruction) and x.opcode == "zext" and x.operands[0].type.scalar is I1:
        return x.operands[0]
    return None


def _orders_booleans(device: Device, i: Instruction) -> bool:
    return i.operands[0].type is I1 and i.flags[-1] in ("ule", "uge", "sle", "sge")


@table.lowers("or", when=lambda device, i: i.type.scalar is I1, needed_by=OCLOC)
def boolean_or_as_select(b: DeviceBuilder, i: Instruction) -> Value:
    """ocloc crashes on `or` of two booleans that it finds to be the same."""
    x, y = i.operands
    return b.select(x, splat_constant(i.type, 1), y)


@table.lowers("or", when=lambda device, i: all(map(_widened_boolean, i.operands)), needed_by=OCLOC)
def or_before_widening(b: DeviceBuilder, i: Instruction) -> Value:
    """The same crash, on C's `(a < b) | (c < d)`."""
    x, y = map(_widened_boolean, i.operands)
    assert x and y
    return b.zext(b.or_(x, y), i.type)


@table.lowers("icmp", when=_orders_booleans, needed_by=OCLOC)
def order_booleans_as_bytes(b: DeviceBuilder, i: Instruction) -> Value:
    """The same crash, since the back end makes an `or` of these comparisons."""
    x, y = (b.sext(operand, I8) for operand in i.operands)
    return b.icmp(i.flags[-1], x, y)
