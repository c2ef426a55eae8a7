"""Math, common and relational functions, which only compute a value."""

from __future__ import annotations

from functools import reduce

from legalize.ir.instructions import Call
from legalize.ir.types import FloatType, VectorType, lane_count, shaped_like
from legalize.ir.values import Value
from legalize.target.profile import BACK_END

from ..table import DeviceBuilder, Table
from .calls import call_overload, calls, is_signed, name_of, spells

table = Table()

_TAKE_SCALARS = "fmax fmin max min clamp mix step smoothstep ldexp".split()


def _has_scalar_operand(call: Call) -> bool:
    is_vector = isinstance(call.type, VectorType)
    return is_vector and not all(isinstance(x.type, VectorType) for x in call.arguments)


@table.lowers("call", when=calls(_TAKE_SCALARS, _has_scalar_operand), needed_by=BACK_END)
def splat_scalar_operands(b: DeviceBuilder, call: Call) -> Value:
    """SPIR-V's instructions take vectors throughout, and the back end passes a scalar on."""
    signed = isinstance(call.type.scalar, FloatType) or is_signed(b, call, 0)
    arguments = [
        x if isinstance(x.type, VectorType) else b.splat(x, shaped_like(call.type, x.type))
        for x in call.arguments
    ]
    return call_overload(b, name_of(call), call.type, *arguments, signed=signed)


@table.lowers("call", when=spells({"F:Fn": "ocl_ldexp"}, _has_scalar_operand), needed_by=BACK_END)
def scale_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """SYCL has this with one exponent for all lanes, which SPIR-V does not."""
    return call_overload(b, "ldexp", call.type, *call.arguments)


@table.lowers("call", when=calls(["any", "all"]), needed_by=BACK_END)
def combine_sign_bits(b: DeviceBuilder, call: Call) -> Value:
    """The back end gives the integers themselves to `OpAny` and `OpAll`, which take booleans."""
    (x,), combine = call.arguments, b.or_ if name_of(call) == "any" else b.and_
    if isinstance(x.type, VectorType):
        x = reduce(combine, (b.extract_element(x, at) for at in range(lane_count(x.type))))
    return b.zext(b.icmp("slt", x, 0), call.type)
