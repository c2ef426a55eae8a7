"""`printf`, which goes through the back end as an import and is put right in the binary."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.types import I8, PointerType
from legalize.ir.values import Value
from legalize.target.builtins import PRINTF, RELAXED_PRINTF
from legalize.target.opencl import callee_of, is_supplied_by_device
from legalize.target.profile import BACK_END

from ..table import CONSTANT, Device, DeviceBuilder, Table
from .calls import call_symbol, name_of, pointing_to

last_table = Table()

RELAXED = "SPV_EXT_relaxed_printf_string_address_space"


def _format_space(call: Call) -> int | None:
    """None for a call to anything but `printf`."""
    if name_of(call) not in ("printf", "__spirv_ocl_printf") or not call.arguments:
        return None
    ty = call.arguments[0].type
    return ty.space if isinstance(ty, PointerType) else None


def has_relaxed_format(call: Call) -> bool:
    """Whether it is a `printf` whose format is outside constant memory."""
    return _format_space(call) not in (None, CONSTANT)


def _is_printf(device: Device, call: Call) -> bool:
    if _format_space(call) is None:
        return False
    callee = callee_of(device.context.module, call)
    is_allowed = device.allows(RELAXED) or not has_relaxed_format(call)
    return (
        callee is not None and is_supplied_by_device(device.context.module, callee) and is_allowed
    )


@last_table.lowers("call", when=_is_printf, needed_by=BACK_END)
def print_through_a_stand_in(b: DeviceBuilder, call: Call) -> Value:
    """The back end takes the format's address space from whichever value has the same number in the
    module's last function, and mostly dies of what it finds."""
    arguments = [
        pointing_to(b, I8, x) if isinstance(x.type, PointerType) else x for x in call.arguments
    ]
    return call_symbol(
        b, RELAXED_PRINTF if has_relaxed_format(call) else PRINTF, call.type, *arguments
    )
