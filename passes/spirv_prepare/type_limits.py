"""The types that SPIR-V has, with and without extensions."""

from __future__ import annotations

from legalize.ir.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    HALF,
    FloatType,
    IntType,
    PointerType,
    TargetType,
    Type,
    VectorType,
)
from legalize.support.diagnostics import UnsupportedError
from legalize.target.profile import ANY_WIDTH, BFLOAT16, DEFAULT_WIDTHS, LANE_COUNTS

from .table import Device

#: Those that the back end has a storage class for.
_ADDRESS_SPACES = range(14)


def needs_extension(device: Device, what: str, *extensions: str) -> None:
    """Any one of `extensions` will do."""
    if not any(map(device.allows, extensions)):
        hint = f"if the device has it, allow it with --spirv-ext=+{extensions[0]}"
        raise UnsupportedError(f"{what} needs {extensions[0]}", hint)


def require_type(device: Device, ty: Type) -> None:
    """Raises `UnsupportedError`."""
    if ty in device.known_types:
        return
    if isinstance(ty, IntType) and ty.bits not in (1, *DEFAULT_WIDTHS):
        # Without one, the back end widens it and leaves the upper bits as they fall.
        extensions = [ANY_WIDTH]
        if ty.bits == 4:
            extensions.insert(0, "SPV_INTEL_int4")
        needs_extension(device, ty.text, *extensions)
    elif ty is BFLOAT:
        needs_extension(device, ty.text, BFLOAT16)
    elif isinstance(ty, FloatType) and ty not in (HALF, FLOAT, DOUBLE):
        raise UnsupportedError(
            f"SPIR-V has no {ty}", hint="put type-legalizer ahead of spirv-prepare"
        )
    elif isinstance(ty, PointerType) and ty.space not in _ADDRESS_SPACES:
        hint = "compile for spirv64 or spirv32"
        raise UnsupportedError(f"SPIR-V has no address space {ty.space}", hint)
    elif isinstance(ty, VectorType) and (ty.count not in LANE_COUNTS or not ty.bits):
        raise UnsupportedError(f"SPIR-V has no {ty}", "put type-legalizer ahead of spirv-prepare")
    if not isinstance(ty, TargetType):
        for member in ty.members:
            require_type(device, member)
    device.known_types.add(ty)
