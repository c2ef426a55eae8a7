"""Operations that Intel's CPU runtime or PoCL computes wrongly."""

from __future__ import annotations

from legalize.ir.instructions import Call, Instruction
from legalize.ir.types import FLOAT, HALF, VectorType, lane_count, shaped_like
from legalize.ir.values import Value, elements_of, zero
from legalize.target.profile import INTEL_CPU, POCL

from ...lowering.floats import for_each_lane
from ...lowering.vectors.elementwise import repeat
from ..table import Device, DeviceBuilder, Table

table, last_table = Table(), Table()


@table.lowers(
    "sin", "cos", "tan", when=lambda device, i: isinstance(i.type, VectorType), needed_by=POCL
)
def reduce_each_angle_alone(b: DeviceBuilder, i: Call) -> Value:
    """PoCL gets a small angle wrong if another lane holds a large one."""
    return for_each_lane(b, i, lambda b, ty, x: repeat(b, i, ty, [x]))


def _saturates_a_half(device: Device, i: Call) -> bool:
    return i.arguments[0].type.scalar is HALF


@table.lowers("fptosi.sat", "fptoui.sat", when=_saturates_a_half, needed_by=INTEL_CPU)
def saturate_from_a_float(b: DeviceBuilder, i: Call) -> Value:
    """Intel's CPU runtime does not give zero for a `half` NaN."""
    (x,) = i.arguments
    return b.intrinsic(i.operation, i.type, b.fpext(x, shaped_like(x.type, FLOAT)))


def _may_be_nan(device: Device, i: Call) -> bool:
    (x,) = i.arguments
    if not (isinstance(x, Instruction) and x.opcode == "select"):
        return True
    test = x.operands[0]
    return not (
        isinstance(test, Instruction)
        and test.flags == ("ord",)
        and test.operands[0] is x.operands[1]
    )


@table.lowers("fptoui.sat", when=_may_be_nan, needed_by=INTEL_CPU)
def nan_to_zero_first(b: DeviceBuilder, i: Call) -> Value:
    """Intel's CPU runtime gives 2^31 for a NaN in a vector, also one that it made itself."""
    x = b.freeze(i.arguments[0])
    return b.intrinsic(i.operation, i.type, b.select(b.fcmp("ord", x, x), x, zero(x.type)))


def _is_uniform_constant(x: Value) -> bool:
    return len({lane.ref for lane in elements_of(x) or ()}) == 1


def _may_fill_some_lanes(device: Device, i: Instruction) -> bool:
    """The runtime finds constants that we cannot see, through memory, loops and calls."""
    is_vector = isinstance(i.type, VectorType)
    return is_vector and not any(map(_is_uniform_constant, i.operands))


@last_table.lowers("or", when=_may_fill_some_lanes, needed_by=INTEL_CPU)
def or_lane_by_lane(b: DeviceBuilder, i: Instruction) -> Value:
    """Where one operand's lane is all ones, Intel's CPU runtime can lose the result's, as LLVM
    did before llvm/llvm-project#215538. An optimizer would join the lanes again."""
    lanes = range(lane_count(i.type))
    return b.vector([b.or_(*(b.extract_element(x, at) for x in i.operands)) for at in lanes])
