"""What attributes promise of a value, of a result, and of the memory that a function touches."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...ir.instructions import Instruction
from ...ir.module import Module
from ...ir.symbols import Function
from ...ir.types import FloatType, Type
from ...ir.values import Attribute, Attributes, has_attribute
from .classes import BY_NAME, is_in_classes
from .memory import ELSEWHERE, Memory, Permission, is_stack
from .terms import Lane, Lanes, Term, lane_types

# The attributes that this file gives their meaning.
OF_VALUES = frozenset(
    "noundef range nonnull align nofpclass dereferenceable dereferenceable_or_null".split()
)
OF_EFFECTS = frozenset("readonly writeonly readnone memory".split())
OF_RETURNING = frozenset(["returned", "noreturn"])
OF_VALUES_AS_METADATA = frozenset("!" + name for name in OF_VALUES - {"nofpclass"})


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"[ (](-?\d+)", text)]


def _is_outside(m: Memory, x: Lane, bounds: Sequence[int]) -> Term:
    """Of all the half-open ranges that `bounds` lists."""
    a, ranges = m.a, zip(bounds[::2], bounds[1::2], strict=True)
    width = x.bits.size()
    return a.no(a.any(a.z.ULT(x.bits - low, a.number(high - low, width)) for low, high in ranges))


def _is_null(x: Lane) -> Term:
    return x.base == ELSEWHERE and x.bits == 0


def _breaks(m: Memory, name: str, text: str, x: Lane, ty: Type) -> Term:
    if name == "range":
        return _is_outside(m, x, _numbers(text))
    if name == "nonnull":
        return _is_null(x)
    if name == "align" and x.base:
        return m.is_misaligned(x, _numbers(text)[0])
    if name == "nofpclass" and isinstance(ty, FloatType):
        classes = sum(BY_NAME[word] for word in text[10:-1].split())
        return is_in_classes(m.a, x.bits, ty, classes)
    return False


def kept(m: Memory, value: Lanes, ty: Type, attributes: Attributes) -> Lanes:
    """`value`, with poison where it breaks a promise; some broken ones are undefined behaviour."""
    a = m.a
    for name, text, _ in attributes:
        if name in ("range", "nonnull", "align", "nofpclass"):
            value = [
                x._replace(poison=a.any([x.poison, _breaks(m, name, text, x, lane)]))
                for x, lane in zip(value, lane_types(ty), strict=True)
            ]
    for name, text, _ in attributes:
        if name.startswith("dereferenceable"):
            is_excused = name.endswith("null") and _is_null(value[0])
            is_short = a.all([a.no(is_excused), m.is_outside(value[0], _numbers(text)[0])])
            m.undefined_if(a.any([value[0].poison, is_short]))
    if has_attribute(attributes, "noundef"):
        m.undefined_if(a.any(lane.poison for lane in value))
    return value


def kept_by_metadata(m: Memory, i: Instruction, value: Lanes) -> Lanes:
    attributes = []
    for name in sorted(OF_VALUES) if i.metadata else ():
        if not (node := i.attachment(name)):
            continue
        numbers = m.module.metadata.integers(node)
        if name == "range":
            outside = (m.a.any([x.poison, _is_outside(m, x, numbers)]) for x in value)
            value = [x._replace(poison=poison) for x, poison in zip(value, outside, strict=True)]
        elif name != "nofpclass":
            attributes.append(Attribute(name, " ".join([name, *map(str, numbers)]), None))
    return kept(m, value, i.type, tuple(attributes))


def effects(attributes: Attributes) -> dict[str, str]:
    """From `memory(...)`: the access, such as "read", for "argmem", and under "" for the rest."""
    text = next((a.text for a in attributes if a.name == "memory"), "memory(readwrite)")
    entries = (entry.strip().rpartition(":") for entry in text[7:-1].split(","))
    stated = {place.strip(): access.strip() for place, _, access in entries}
    return {"": stated.get("", "none"), "argmem": stated.get("", "none"), **stated}


def permission(m: Memory, function: Function, arguments: Sequence[Lanes]) -> Permission:
    """By object, which is coarser than by pointer, and so errs towards allowing."""
    allowed = effects(m.module.attribute_groups.of(function.signature.suffix))
    given = list(zip(function.signature.arguments, arguments, strict=False))
    outer = {name for name in m.objects if is_stack(name)}

    def may(name: str, writes: bool) -> bool:
        if is_stack(name) and name not in outer:
            return True
        word, barred = ("write", "readonly") if writes else ("read", "writeonly")
        through = [
            a
            for a, value in given
            if a.type.scalar.text[:3] == "ptr" and any(x.base == name for x in value)
        ]
        is_open = (not {barred, "readnone"} & {x.name for x in a.attributes} for a in through)
        has_other_ways = not through or name[0] == "@" or name == ELSEWHERE
        return (word in allowed["argmem"] and any(is_open)) or (
            has_other_ways and word in allowed[""]
        )

    return may


def on_return(m: Memory, function: Function, arguments: Sequence[Lanes], result: Lanes) -> Lanes:
    a, signature = m.a, function.signature
    m.undefined_if(has_attribute(m.module.attribute_groups.of(signature.suffix), "noreturn"))
    for parameter, value in zip(signature.arguments, arguments, strict=False):
        if has_attribute(parameter.attributes, "returned"):
            pieces = a.regroup(value, [y.bits.size() for y in result])
            for x, y in zip(value if value[0].base else pieces, result, strict=True):
                differs = x.base != y.base or x.bits != y.bits
                m.undefined_if(a.all([a.no(x.poison), a.no(y.poison), differs]))
    return kept(m, result, signature.result, signature.prefix)


def pointee_alignment(module: Module, ty: Type, attributes: Attributes) -> int:
    stated = (int(a.text[6:]) for a in attributes if a.name == "align")
    return next(stated, module.layout.alignment(ty).abi)


def is_pure(attributes: Attributes) -> bool:
    return set(effects(attributes).values()) == {"none"}
