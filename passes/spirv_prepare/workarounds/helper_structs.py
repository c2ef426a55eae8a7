"""IGC passes and returns a struct through memory. If any function has one, even a function that is
inlined, Debian 12's `ocloc` also adds a debug section that doubles the binary. So our own helpers
take and give up to 16 integers as the lanes of a vector."""

from __future__ import annotations

from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import I1, I8, I16, I32, I64, StructType, Type, VectorType, vector_type
from legalize.ir.values import has_attribute
from legalize.target.profile import HELPER_PREFIX, IGC

from ..table import Device

#: Not three, which Intel's CPU runtime garbles.
_LANE_COUNTS = (2, 4, 8, 16)


def private_helpers(module: Module) -> set[str]:
    """The names of those that have a struct to pass, and that only a direct call can reach."""
    helpers = [f for f in module.functions if f.name.startswith(HELPER_PREFIX) and _is_apt(f)]
    return {f.name for f in set(helpers) - module.with_address_taken(helpers)}


def _is_apt(helper: Function) -> bool:
    signature = helper.signature
    types = [signature.result, *(argument.type for argument in signature.arguments)]
    has_struct = any(isinstance(ty, StructType) for ty in types)
    return has_struct and has_attribute(signature.prefix, "internal")


def vector_for(device: Device, function_name: str, ty: Type) -> VectorType | None:
    """What stands for `ty` in that function's signature, if anything does."""
    if not (isinstance(ty, StructType) and device.context.profile.serves(IGC)):
        return None
    count = next((count for count in _LANE_COUNTS if count >= len(ty.members) > 0), 0)
    fits = count and all(member in (I1, I8, I16, I32, I64) for member in ty.members)
    is_private = function_name in device.private_helpers or device.helpers.has_built(function_name)
    if not (fits and is_private):
        return None
    return vector_type(count, I64 if I64 in ty.members else I32)
