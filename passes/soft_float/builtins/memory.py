"""`vload`, `vstore` and their forms for `half`; atomic arithmetic."""

from __future__ import annotations

import re

from legalize.ir.instructions import AtomicUpdate, Call
from legalize.ir.types import HALF, I32, FloatType, Type, array_type, int_type, lane_count
from legalize.ir.values import ConstantInt, Value, constant
from legalize.support.diagnostics import UnsupportedError

from ...lowering.float_core.conversions import convert
from ...lowering.rounding import SPIRV_ROUNDINGS, Rounding
from ..memory import atomic_update
from ..site import Site, closed, opened

_FORM = r"(?P<aligned>a)?(?P<half>_half)?(?:n|\d*)"
LOADS = rf"(?:__spirv_ocl_)?vload{_FORM}(?:_R[a-z]+\d*)?"
STORES = rf"(?:__spirv_ocl_)?vstore{_FORM}(?:_(?P<rounding>rt[ezpn])|(?P<takes_rounding>_r))?"
ATOMIC_UPDATES = r"atomic_fetch_(add|sub|min|max)(?:_explicit)?|__spirv_AtomicF(Add|Min|Max)EXT"


def _formats(ty: Type, name: re.Match[str]) -> tuple[FloatType, FloatType]:
    """That of the value, and that in memory."""
    assert isinstance(ty.scalar, FloatType)
    return ty.scalar, HALF if name["half"] else ty.scalar


def _addresses(
    p: Site, name: re.Match[str], ty: Type, offset: Value, pointer: Value
) -> list[Value]:
    """Lane by lane, since only the lanes are aligned, and three of them must not touch a fourth."""
    count, lane = lane_count(ty), int_type(_formats(ty, name)[1].bits)
    row = array_type(4 if count == 3 and name["aligned"] else count, lane)
    start = p.b.element_pointer(row, p.operand(pointer), p.operand(offset))
    return [p.b.element_pointer(lane, start, constant(I32, at)) for at in range(count)]


def load(p: Site, call: Call, name: re.Match[str]) -> Value:
    b, (form, stored) = p.b, _formats(call.type, name)
    addresses = _addresses(p, name, call.type, *call.arguments[:2])
    loaded = [b.load(int_type(stored.bits), address, stored.bits // 8) for address in addresses]
    return p.result([convert(b, opened(b, x, stored)[0], form) for x in loaded], call.type)


def _rounding(p: Site, call: Call, name: re.Match[str]) -> Rounding:
    if name["rounding"]:
        return Rounding(name["rounding"])
    if not name["takes_rounding"]:
        return p.modes(call).rounding(HALF) if name["half"] else Rounding.NEAREST
    mode = call.arguments[3]
    if not isinstance(mode, ConstantInt) or mode.value >= len(SPIRV_ROUNDINGS):
        raise UnsupportedError("the rounding mode must be a constant from 0 to 3")
    return SPIRV_ROUNDINGS[mode.value]


def store(p: Site, call: Call, name: re.Match[str]) -> None:
    b, (value, offset, pointer) = p.b, call.arguments[:3]
    stored, rounding = _formats(value.type, name)[1], _rounding(p, call, name)
    for x, address in zip(
        p.lanes(value), _addresses(p, name, value.type, offset, pointer), strict=True
    ):
        b.store(
            closed(b, [convert(b, x, stored, rounding)], int_type(stored.bits)),
            address,
            stored.bits // 8,
        )


def update(p: Site, call: Call, name: re.Match[str]) -> Value:
    """The strongest ordering and the widest scope serve for any."""
    pointer, operand = call.arguments[0], call.arguments[1 if name[1] else -1]
    operation = "f" + (name[1] or name[2]).lower()
    like = AtomicUpdate(operation, [pointer, operand], call.type.bits // 8, ("seq_cst",))
    return atomic_update(p, like, p.modes(call))
