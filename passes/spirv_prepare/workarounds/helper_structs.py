"""IGC passes and returns a struct through memory. If any function has one, even a function that is
inlined, Debian 12's `ocloc` also adds a debug section that doubles the binary. So our own helpers
take and give their integers as the lanes of a vector."""

from __future__ import annotations

from legalize.ir.types import I1, I8, I16, I32, I64, StructType, Type, VectorType, vector_type
from legalize.ir.values import has_attribute
from legalize.target.profile import HELPER_PREFIX, IGC

from ..table import Device

#: Not three, which Intel's CPU runtime garbles.
_LANE_COUNTS = (2, 4, 8, 16)


def vector_for(device: Device, function_name: str, ty: Type) -> VectorType | None:
    """What stands for `ty` in that function's signature, if anything does."""
    if not (isinstance(ty, StructType) and function_name.startswith(HELPER_PREFIX)):
        return None
    helper = device.context.module.function(function_name)  # None until a caller has been lowered
    is_private = not helper or has_attribute(helper.signature.prefix, "internal")
    count = next((count for count in _LANE_COUNTS if count >= len(ty.members)), 0)
    fits = count and all(member in (I1, I8, I16, I32, I64) for member in ty.members)
    if not (fits and is_private and device.context.profile.serves(IGC)):
        return None
    return vector_type(count, I64 if I64 in ty.members else I32)
