"""Constrained float intrinsics, where they mean what the plain operations do."""

from __future__ import annotations

from legalize.ir.instructions import (
    BINARY_OPCODES,
    CAST_OPCODES,
    Call,
)
from legalize.ir.types import (
    METADATA,
)
from legalize.ir.values import (
    Value,
)
from legalize.target.profile import BACK_END

from ...lowering.vectors.elementwise import CONSTRAINED_INTRINSICS
from ..table import Device, DeviceBuilder, Table

table = Table()

# Nothing can change a device's rounding mode, or read its exception flags.
_OTHER_ROUNDING = ("downward", "upward", "towardzero", "tonearestaway")
_OTHER_MODES = {f'!"round.{mode}"' for mode in _OTHER_ROUNDING}


def _in_the_default_environment(device: Device, i: Call) -> bool:
    return _OTHER_MODES.isdisjoint(x.ref for x in i.arguments if x.type is METADATA)


@table.lowers(*CONSTRAINED_INTRINSICS, when=_in_the_default_environment, needed_by=BACK_END)
def drop_the_constraints(b: DeviceBuilder, i: Call) -> Value:
    """The back end dies on most of them."""
    name = i.operation.rpartition(".")[2]
    values = [x for x in i.arguments if x.type is not METADATA]
    if name in ("fcmp", "fcmps"):
        return b.fcmp(i.arguments[2].ref.strip('!"'), *values)
    if name in BINARY_OPCODES:
        return b.binary(name, values[0], values[1])
    if name in CAST_OPCODES - {"trunc"}:  # which here rounds
        return b.cast(name, values[0], i.type)
    return b.intrinsic(name, i.type, *values)
