"""Intel's conversions between `float` and the bits of a `bfloat`, for a device without them."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.types import FLOAT, I16, I32, Type, shaped_like
from legalize.ir.values import Value
from legalize.target.opencl import FROM_BFLOAT, TO_BFLOAT
from legalize.target.profile import BACK_END

from ..table import Device, DeviceBuilder, Table, Test
from .calls import calls, spells, without

table = Table()

_DROPPED, _MAGNITUDE, _INFINITY, _QUIET = 16, 0x7FFFFFFF, 0x7F800000, 0x400000


def _converts(instruction: str, functions: list[str], source: Type, result: Type) -> Test:
    in_spirv, in_opencl = spells({"L:G": instruction}), calls(functions)

    def applies(device: Device, call: Call) -> bool:
        is_named = in_spirv(device, call) or in_opencl(device, call)
        return is_named and (call.arguments[0].type.scalar, call.type.scalar) == (source, result)

    return without("SPV_INTEL_bfloat16_conversion", applies)


@table.lowers(
    "call", when=_converts("ConvertFToBF16INTEL", TO_BFLOAT, FLOAT, I16), needed_by=BACK_END
)
def round_to_the_upper_half(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    bits = b.bitcast(b.freeze(call.arguments[0]), shaped_like(call.type, I32))
    is_odd = b.and_(b.lshr(bits, _DROPPED), 1)
    to_nearest_even = b.add(b.add(bits, (1 << _DROPPED - 1) - 1), is_odd)
    # Rounding could carry a NaN's payload away, or drop all of it.
    is_nan = b.icmp("ugt", b.and_(bits, _MAGNITUDE), _INFINITY)
    rounded = b.select(is_nan, b.or_(bits, _QUIET), to_nearest_even)
    return b.trunc(b.lshr(rounded, _DROPPED), call.type)


@table.lowers(
    "call", when=_converts("ConvertBF16ToFINTEL", FROM_BFLOAT, I16, FLOAT), needed_by=BACK_END
)
def shift_into_the_upper_half(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies without the extension."""
    bits = b.zext(call.arguments[0], shaped_like(call.type, I32))
    return b.bitcast(b.shl(bits, _DROPPED), call.type)
