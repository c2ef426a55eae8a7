"""Reads and queries of images."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.types import FLOAT, I32, lane_count, shaped_like
from legalize.ir.values import Value, zero
from legalize.target.profile import BACK_END

from ..table import DeviceBuilder, Table
from .calls import call_builtin, calls, parameters_of

table = Table()


@table.lowers("call", when=calls(["read_imageh"]), needed_by=BACK_END)
def read_floats_and_narrow(b: DeviceBuilder, call: Call) -> Value:
    """The back end leaves a call to nothing."""
    wide = shaped_like(call.type, FLOAT)
    texel = call_builtin(b, "read_imagef", parameters_of(b, call), wide, *call.arguments)
    return b.fptrunc(texel, call.type)


@table.lowers(
    "call",
    when=calls(["get_image_dim"], lambda call: lane_count(call.type) == 4),
    needed_by=BACK_END,
)
def dimensions_one_by_one(b: DeviceBuilder, call: Call) -> Value:
    """The back end leaves the fourth lane undefined, which must be zero."""
    sizes = [
        call_builtin(b, "get_image_" + name, parameters_of(b, call), I32, *call.arguments)
        for name in ("width", "height", "depth")
    ]
    return b.vector([*sizes, zero(I32)])
