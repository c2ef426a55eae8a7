"""The builtins that move data, or ask where it is."""

from __future__ import annotations

import re

from ....ir.types import HALF, FloatType, Type, lane_count
from ..claims import Claim
from ..float_operation import Operation
from ..memory import ELSEWHERE, is_stack
from ..terms import OFFSET_BITS, Lane, Lanes
from .site import Rule, Site

_LOCAL_FENCE, _GLOBAL_FENCE = 1, 2
_FORM = r"(?P<aligned>a)?(?P<half>_half)?\d*(?:_(?P<rounding>rt[ezpn]))?"


def _places(s: Site, name: re.Match[str], ty: Type) -> tuple[Type, list[Lane]]:
    """The type in memory, and the address of each lane."""
    a, ((offset,), (pointer,)) = s.m.a, s.arguments[-2:]
    stored, count = HALF if name["half"] else ty.scalar, lane_count(ty)
    stride, size = 4 if count == 3 and name["aligned"] else count, stored.bits // 8
    start = pointer.bits + a.resize(offset.bits, OFFSET_BITS, signed=True) * (stride * size)
    poison = a.any([offset.poison, pointer.poison])
    return stored, [Lane(start + at * size, poison, pointer.base) for at in range(count)]


def _converted(s: Site, x: Lane, old: Type, new: Type, rounding: str | None) -> Lane:
    return x if old is new else s.m.float(Operation("convert", [old], new, (), rounding or ""), [x])


def _load(s: Site, name: re.Match[str]) -> Lanes:
    stored, places = _places(s, name, s.call.type)
    loaded = (s.m.load(stored, place, stored.bits // 8)[0] for place in places)
    return [_converted(s, x, stored, s.call.type.scalar, None) for x in loaded]


def _store(s: Site, name: re.Match[str]) -> Lanes:
    stored, places = _places(s, name, s.call.arguments[0].type)
    for x, place in zip(s.arguments[0], places, strict=True):
        narrow = _converted(s, x, s.types[0], stored, name["rounding"])
        s.m.store(stored, [narrow], place, stored.bits // 8)
    return []


def _async_copy(s: Site, name: re.Match[str]) -> Lanes | None:
    """A plain copy has a stride of one. Only the size of an element matters."""
    given = [lane for argument in s.arguments for lane in argument]
    if not name[1]:
        given.insert(3, Lane(s.m.a.number(1, given[2].bits.size())))
    element = s.parameters[0].value_type if s.parameters else None
    if element is None:
        return None
    spaces = " to ".join(map(str, s.types[1::-1]))
    return s.m.event(f"a copy of {element.bits}-bit elements from {spaces}", given, s.call.type)


def _is_in(s: Site, space: str) -> bool:
    base = s.arguments[0][0].base
    if is_stack(base):
        return space == "private"
    return s.m.decide(s.m.world.bits(f"{base} is {space}", 1) == 1)


def _cast(s: Site, name: re.Match[str]) -> Lanes:
    if _is_in(s, (name[1] or name[2]).lower()):
        return s.arguments[0]
    return [Lane(s.m.a.number(0, OFFSET_BITS), base=ELSEWHERE)]


def _fence_flags(s: Site, name: re.Match[str]) -> Lanes:
    return [Lane(s.m.a.number(_LOCAL_FENCE if _is_in(s, "local") else _GLOBAL_FENCE, 32))]


def _print(s: Site, name: re.Match[str]) -> Lanes:
    s.m.vague.add(f"printf of {s.types}")
    floats = [at for at, ty in enumerate(s.types) if isinstance(ty, FloatType)]
    s.m.claims.append(Claim(f"printf of the floats {floats}, as call {len(s.m.events) + 1}"))
    return s.m.event("printf", [lane for argument in s.arguments for lane in argument], s.call.type)


RULES: list[Rule] = [
    ("vload" + _FORM, _load),
    ("vstore" + _FORM, _store),
    ("async_work_group_(strided_)?copy", _async_copy),
    ("(?:__)?to_(global|local|private)|__spirv_GenericCastToPtrExplicit_To(\\w+)", _cast),
    ("get_fence", _fence_flags),
    ("prefetch", lambda s, name: []),
    ("printf", _print),
]
