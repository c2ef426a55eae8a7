"""Lane indices, and the intrinsics that work across lanes."""

from __future__ import annotations

from legalize.ir.instructions import (
    Call,
    Instruction,
)
from legalize.ir.types import (
    I1,
    I32,
    IntType,
    VectorType,
    lane_count,
    shaped_like,
)
from legalize.ir.values import (
    Constant,
    ConstantInt,
    Value,
    constant,
)
from legalize.target.profile import BACK_END

from ...lowering.forms import single
from ...lowering.vectors.intrinsics import ACROSS_LANES
from ...lowering.vectors.reductions import REDUCTIONS, reduce_lanes
from ..table import Device, DeviceBuilder, Table

table = Table()


def _may_be_out_of_range(device: Device, i: Instruction) -> bool:
    count, index = lane_count(i.operands[0].type), i.operands[-1]
    if isinstance(index, Call) and index.operation == "umin":
        return min(x.ones for x in index.arguments) >= count
    return index.type is I1 or index.ones >= count


@table.lowers("extractelement", "insertelement", when=_may_be_out_of_range, needed_by=BACK_END)
def keep_the_index_in_range(b: DeviceBuilder, i: Instruction) -> Value:
    """Out of range, LLVM gives poison; SPIR-V has undefined behaviour, or is invalid."""
    vector, *lane, index = i.operands
    index, last = b.resize(b.freeze(index), I32), lane_count(vector.type) - 1
    if isinstance(index, ConstantInt):
        index = constant(I32, min(index.value, last))
    elif index.ones > last:
        index = b.intrinsic("umin", I32, index, constant(I32, last))
    return b.insert_element(vector, lane[0], index) if lane else b.extract_element(vector, index)


def _chooses_whole_vectors(device: Device, i: Instruction) -> bool:
    spirv = device.context.target.profile.spirv
    is_older = spirv is not None and spirv.version < (1, 4)
    return is_older and isinstance(i.type, VectorType) and i.operands[0].type is I1


@table.lowers("select", when=_chooses_whole_vectors, needed_by=BACK_END)
def choose_each_lane(b: DeviceBuilder, i: Instruction) -> Value:
    """Before SPIR-V 1.4, the condition has as many lanes as the result."""
    condition, x, y = i.operands
    return b.select(b.splat(b.freeze(condition), shaped_like(i.type, I1)), x, y)


def _is_unfit_reduction(device: Device, i: Call) -> bool:
    vector = i.arguments[-1]
    of_integers = isinstance(i.type, IntType) and i.type is not I1
    return not of_integers or lane_count(vector.type) == 3 or isinstance(vector, Constant)


@table.lowers(*REDUCTIONS, when=_is_unfit_reduction, needed_by=BACK_END)
def reduce_lane_by_lane(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on `bool` and on constants, drops a NaN, and of three lanes drops a `trunc`
    that made them."""
    return reduce_lanes(b, i)


@table.lowers(*(name for name in ACROSS_LANES if name not in REDUCTIONS), needed_by=BACK_END)
def move_lanes_by_shuffles(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on these, so the legalizer's rules expand them even on legal vectors."""
    return ACROSS_LANES[i.operation](b, i, list(map(single, i.arguments))).parts[0]
