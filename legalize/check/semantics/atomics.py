"""Atomics, for one work item: their values, and what they guarantee to others."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.types import FloatType, PointerType, Type
from .claims import Claim
from .float_operation import Operation
from .floats import Floats
from .terms import Lane, Lanes, UnmodelledError

#: Narrowest first. Any other is taken to be the whole system.
SCOPES = ("singlethread", "subgroup", "workgroup", "device", "")
_IMPLIED = {
    "acquire": ["acquire"],
    "release": ["release"],
    "acq_rel": ["acquire", "release"],
    "seq_cst": ["acquire", "release", "seq_cst"],
}
_INTEGER = {"min": "smin", "max": "smax", "usub_sat": "usub.sat"}
FLOAT_EXTREMA = {"fmin": "minnum", "fmax": "maxnum", "fminimum": "minimum", "fmaximum": "maximum"}


def properties(ordering: str, scope: str, but: str = "") -> list[str]:
    """Everything that follows, so that a stronger access has all those of a weaker."""
    reached = SCOPES[: SCOPES.index(scope) + 1] if scope in SCOPES else SCOPES
    kinds = ["atomic", *(kind for kind in _IMPLIED.get(ordering, ()) if kind != but)]
    return [f"{kind} for the {within or 'system'}" for kind in kinds for within in reached]


def ensure(m: Floats, pointer: Lane, ty: Type, ordering: str, scope: str, but: str = "") -> None:
    """Notes what an atomic access guarantees."""
    size, said = m.layout.store_size(ty), properties(ordering, scope, but)
    if scope not in SCOPES:
        m.claims.append(Claim(f"the scope {scope}"))
    if any(text.startswith("release") for text in said):
        others = (item for item in m.visible().items() if item[0] != pointer.base)
        said += [
            f"a release after {len(x.writes)} bytes of {name}" for name, x in others if x.writes
        ]
    for text in said:
        m.guarantee(text, pointer, size)


def _is_equal(m: Floats, x: Lane, y: Lane, ty: Type) -> Lane:
    if isinstance(ty, PointerType):
        x, y = m.to_number(x, ty), m.to_number(y, ty)
    return m.integer("icmp", x, y, flags=["eq"])


def _updated(m: Floats, update: str, ty: Type, old: Lane, x: Lane) -> Lane:
    def unless(predicate: str, limit: Lane, stays: Lane, other: Lane) -> Lane:
        holds = m.integer("icmp", old, limit, flags=[predicate])
        return m.choose(holds.bits == 1, stays, other, holds.poison)

    if update == "xchg":
        return x
    if isinstance(ty, FloatType):
        return m.float(Operation(FLOAT_EXTREMA.get(update, update), [ty, ty], ty), [old, x])
    zero, one, ones = (Lane(m.a.number(n, ty.bits)) for n in (0, 1, -1))
    if update == "nand":
        return m.integer("xor", m.integer("and", old, x), ones)
    if update == "uinc_wrap":
        return unless("uge", x, zero, m.integer("add", old, one))
    if update == "udec_wrap":
        return unless("eq", zero, x, unless("ugt", x, x, m.integer("sub", old, one)))
    if update == "usub_cond":
        return unless("ult", x, old, m.integer("sub", old, x))
    return m.integer(_INTEGER.get(update, update), old, x)


def _is_bounded(m: Floats, ty: Type) -> bool:
    """SPIR-V's word around a narrower atomic may reach beyond its object, as the manual says."""
    return m.side == "before" or ty.bits != 32


def load(m: Floats, ty: Type, pointer: Lane, align: int) -> Lanes:
    """What it finds is taken to be no poison: a loop that stands for an update branches on it,
    and a word holds its neighbours' bytes too."""
    if not (is_bounded := _is_bounded(m, ty)):
        m.undefined_if(
            m.a.all([m.is_outside(pointer._replace(bits=pointer.bits + at), 1) for at in range(4)])
        )
    return [x._replace(poison=False) for x in m.load(ty, pointer, align, is_bounded)]


def update(
    m: Floats, name: str, ty: Type, pointer: Lane, operands: Sequence[Lanes], align: int
) -> Lanes:
    """The old value, and for "cmpxchg" whether it was the expected one."""
    old, is_bounded = load(m, ty, pointer, align), _is_bounded(m, ty)
    m.guarantee("an indivisible update", pointer, m.layout.store_size(ty))
    if name != "cmpxchg":
        pairs = zip(old, operands[0], strict=True)
        m.store(
            ty, [_updated(m, name, ty.scalar, *pair) for pair in pairs], pointer, align, is_bounded
        )
        return old
    if old[1:]:
        raise UnmodelledError("cmpxchg of a vector is not modelled")
    matches = _is_equal(m, old[0], operands[0][0], ty)
    new = m.choose(matches.bits == 1, operands[1][0], old[0], matches.poison)
    m.store(ty, [new], pointer, align, is_bounded)
    return [*old, matches]
