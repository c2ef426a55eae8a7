"""Atomic functions, barriers and fences."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ....ir.types import I32, VOID, FloatType, Type, int_type, pointer_type
from .. import atomics
from ..atomics import properties
from ..terms import Lane, Lanes
from .site import Rule, Site

#: By OpenCL's numbers, and then by SPIR-V's.
_ORDERS = {2: "acquire", 3: "release", 4: "acq_rel", 5: "seq_cst"}
_SCOPES = {0: "singlethread", 1: "workgroup", 2: "device", 4: "subgroup"}
_MEMORIES = {1: "local", 2: "global", 4: "image"}
_SPIRV_ORDERS = {0x10: "seq_cst", 0x8: "acq_rel", 0x4: "release", 0x2: "acquire"}
_SPIRV_SCOPES = {1: "device", 2: "workgroup", 3: "subgroup", 4: "singlethread"}
_SPIRV_MEMORIES = {0x100: "local", 0x200: "global", 0x800: "image"}
_OLD_FENCES = {"": "acq_rel", "read_": "acquire", "write_": "release"}
_LOCAL = pointer_type(3)


def _numbers(s: Site, start: int) -> list[int]:
    return [s.m.known(argument[0]) for argument in s.arguments[start:]]


def _flagged(flags: int, meanings: dict[int, str]) -> list[str]:
    return [meaning for flag, meaning in meanings.items() if flags & flag]


def _spirv_order(semantics: int) -> str:
    return next(iter(_flagged(semantics, _SPIRV_ORDERS)), "")


def _explicit(s: Site, ty: Type, operands: int, orders: int = 1, but: str = "") -> None:
    """The orders and the scope follow the operands, and have defaults."""
    given = _numbers(s, operands)
    ordering = _ORDERS.get(given[0], "") if given else "seq_cst"
    scope = _SCOPES.get(given[orders], "") if given[orders:] else "device"
    atomics.ensure(s.m, s.arguments[0][0], ty, ordering, scope, but)


def _update(s: Site, word: str, ty: Type, operands: Sequence[Lanes]) -> Lanes:
    if word in ("inc", "dec"):
        word, operands = "add" if word == "inc" else "sub", [[Lane(s.m.a.number(1, ty.bits))]]
    elif word == "exchange":
        word = "xchg"
    elif isinstance(ty, FloatType) and word != "xchg":
        word = "f" + word
    elif word in ("min", "max") and not s.is_signed():
        word = "u" + word
    return atomics.update(s.m, word, ty, s.arguments[0][0], operands, ty.bits // 8)


def _of_opencl_1(s: Site, name: re.Match[str]) -> Lanes:
    scope = "workgroup" if s.types[0] is _LOCAL else "device"
    atomics.ensure(s.m, s.arguments[0][0], s.call.type, "monotonic", scope)
    return _update(s, name[1], s.call.type, s.arguments[1:])[:1]


def _fetch(s: Site, name: re.Match[str]) -> Lanes:
    _explicit(s, s.call.type, 2)
    return _update(s, name[1] or name[2], s.call.type, s.arguments[1:2])


def _load(s: Site, name: re.Match[str]) -> Lanes:
    _explicit(s, s.call.type, 1, but="release")
    return s.m.load(s.call.type, s.arguments[0][0], s.call.type.bits // 8)


def _store(s: Site, name: re.Match[str]) -> Lanes:
    is_flag = name[1] == "flag_clear"
    ty, value = (I32, [Lane(s.m.a.number(0, 32))]) if is_flag else (s.types[1], s.arguments[1])
    if name[1] != "init":
        _explicit(s, ty, 2 - is_flag, but="acquire")
    s.m.store(ty, value, s.arguments[0][0], ty.bits // 8)
    return []


def _test_and_set(s: Site, name: re.Match[str]) -> Lanes:
    a = s.m.a
    _explicit(s, I32, 1)
    (old,) = _update(s, "xchg", I32, [[Lane(a.number(1, 32))]])
    return [Lane(a.resize(a.bit(old.bits != 0), s.call.type.bits), old.poison)]


def _compare_exchange(s: Site, name: re.Match[str]) -> Lanes:
    m, ty, (place,) = s.m, int_type(s.types[2].bits), s.arguments[1]
    _explicit(s, ty, 3, orders=2)
    old, matches = _update(s, "cmpxchg", ty, [m.load(ty, place, ty.bits // 8), s.arguments[2]])
    m.undefined_if(matches.poison)
    if m.decide(matches.bits == 0):
        m.store(ty, [old], place, ty.bits // 8)
    return [m.integer("zext", matches, width=s.call.type.bits)]


def _spirv_access(s: Site, name: re.Match[str]) -> Lanes:
    m, (pointer,) = s.m, s.arguments[0]
    scope, semantics = (m.known(x[0]) for x in s.arguments[1:3])
    ty = s.call.type if name[1] == "Load" else s.types[3]
    atomics.ensure(m, pointer, ty, _spirv_order(semantics), _SPIRV_SCOPES.get(scope, ""))
    if name[1] == "Load":
        return atomics.load(m, ty, pointer, ty.bits // 8)
    m.store(ty, s.arguments[3], pointer, ty.bits // 8)
    return []


def fence_guarantees(ordering: str, scope: str, memories: Sequence[str]) -> list[str]:
    return [f"{said} of {kind} memory" for said in properties(ordering, scope) for kind in memories]


def _synchronize(s: Site, name: str, ordering: str, scope: str, memories: Sequence[str]) -> Lanes:
    return s.m.event(name, [], VOID, fence_guarantees(ordering, scope, memories))


def _barrier(s: Site, name: re.Match[str]) -> Lanes:
    waiting = "subgroup" if name[1] == "sub_group_" else "workgroup"
    flags, *scope = _numbers(s, 0)
    seeing = _SCOPES.get(scope[0], "") if scope else waiting
    return _synchronize(
        s, f"a barrier of the {waiting}", "acq_rel", seeing, _flagged(flags, _MEMORIES)
    )


def _fence(s: Site, name: re.Match[str]) -> Lanes:
    flags, *rest = _numbers(s, 0)
    ordering = _ORDERS.get(rest[0], "") if rest else _OLD_FENCES[name[1] or ""]
    scope = _SCOPES.get(rest[1], "") if rest else "workgroup"
    return (
        _synchronize(s, "a fence", ordering, scope, _flagged(flags, _MEMORIES)) if ordering else []
    )


def _spirv_barrier(s: Site, name: re.Match[str]) -> Lanes:
    *waiting, scope, semantics = _numbers(s, 0)
    event = f"a barrier of the {_SPIRV_SCOPES.get(waiting[0])}" if waiting else "a fence"
    memories = _flagged(semantics, _SPIRV_MEMORIES)
    return _synchronize(s, event, _spirv_order(semantics), _SPIRV_SCOPES.get(scope, ""), memories)


_UPDATES = "add|sub|and|or|xor|min|max"
RULES: list[Rule] = [
    (f"atom(?:ic)?_({_UPDATES}|xchg|inc|dec|cmpxchg)", _of_opencl_1),
    (f"atomic_(?:fetch_({_UPDATES})|(exchange))(?:_explicit)?", _fetch),
    ("atomic_load(?:_explicit)?", _load),
    ("atomic_(store|init|flag_clear)(?:_explicit)?", _store),
    ("atomic_flag_test_and_set(?:_explicit)?", _test_and_set),
    ("atomic_compare_exchange_(?:strong|weak)(?:_explicit)?", _compare_exchange),
    ("__spirv_Atomic(Load|Store)", _spirv_access),
    ("(work_group_|sub_group_)?barrier", _barrier),
    ("(read_|write_)?mem_fence|atomic_work_item_fence", _fence),
    ("__spirv_(?:Control|Memory)Barrier", _spirv_barrier),
]
