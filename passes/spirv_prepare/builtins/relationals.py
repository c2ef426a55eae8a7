"""SPIR-V's instructions on booleans. A call may hold a boolean in any integer."""

from __future__ import annotations

from functools import reduce

from legalize.ir.instructions import Call
from legalize.ir.types import I1, VectorType, lane_count
from legalize.ir.values import Value
from legalize.target.profile import BACK_END

from ..table import DeviceBuilder, Table
from .calls import instruction_of, spells

table = Table()

#: Those that the back end lacks.
_PREDICATES = {
    "LessOrGreater": "one",
    "FUnordEqual": "ueq",
    "FUnordLessThan": "ult",
    "FUnordLessThanEqual": "ule",
    "FUnordGreaterThan": "ugt",
    "FUnordGreaterThanEqual": "uge",
}


def _is_true(b: DeviceBuilder, x: Value) -> Value:
    return x if x.type.scalar is I1 else b.icmp("ne", x, 0)


@table.lowers("call", when=spells({"U:FF": " ".join(_PREDICATES)}), needed_by=BACK_END)
def compare_floats(b: DeviceBuilder, call: Call) -> Value:
    """The back end leaves a call to nothing."""
    holds = b.fcmp(_PREDICATES[instruction_of(call)], *call.arguments)
    return b.resize(holds, call.type, isinstance(call.type, VectorType))


@table.lowers("call", when=spells({"z:B": "Any All"}), needed_by=BACK_END)
def combine_booleans(b: DeviceBuilder, call: Call) -> Value:
    """The translator holds the lanes in bytes, which the back end gives to `OpAny` and `OpAll`."""
    (x,), combine = call.arguments, b.or_ if instruction_of(call) == "Any" else b.and_
    is_vector = isinstance(x.type, VectorType)
    lanes = [b.extract_element(x, at) for at in range(lane_count(x.type))] if is_vector else [x]
    return b.resize(reduce(combine, (_is_true(b, lane) for lane in lanes)), call.type)


@table.lowers("call", when=spells({"G:zGG G:UGG": "Select"}), needed_by=BACK_END)
def select_by_boolean(b: DeviceBuilder, call: Call) -> Value:
    """The back end passes on a condition that is no `bool`, or a scalar one before SPIR-V 1.4."""
    condition, if_true, if_false = call.arguments
    return b.select(_is_true(b, condition), if_true, if_false)
