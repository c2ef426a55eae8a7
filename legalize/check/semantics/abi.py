"""A value of a type of the original, and the same value as the ABI passes it afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from ...ir.types import FLOAT, FloatType, IntType, Type, lane_count
from ...ir.values import Attributes, has_attribute
from .path import Path
from .terms import Lane, Lanes, UnmodelledError, lane_types, leaves


def extends(attributes: Attributes) -> bool | None:
    """True for a sign extension, False for zeros, None for neither."""
    if has_attribute(attributes, "signext"):
        return True
    return False if has_attribute(attributes, "zeroext") else None


def _is_same_lane(old: Type, new: Type) -> bool:
    is_softened = isinstance(old, FloatType) and isinstance(new, IntType) and old.bits == new.bits
    is_softened &= old is not FLOAT
    return is_softened or old.text == new.text


def _holders(old: Type, new: Type) -> Iterator[tuple[Type, list[int] | None]]:
    """Each leaf of `old` with the widths of the words that hold it; None if its lanes stay."""
    remaining = lane_types(new)
    for leaf in leaves(old):
        count, widths = lane_count(leaf), list[int]()
        if sum(_is_same_lane(leaf.scalar, lane) for lane in remaining[:count]) == count:
            del remaining[:count]
            yield leaf, None
            continue
        while sum(widths) < leaf.bits and remaining and isinstance(remaining[0], IntType):
            widths.append(remaining.pop(0).bits)
        is_too_wide = not widths[1:] and sum(widths) >= max(2 * leaf.bits, 16)
        if not leaf.bits or sum(widths) < leaf.bits or is_too_wide or leaf is FLOAT:
            raise UnmodelledError(f"the ABI does not pass {old} as {new}")
        yield leaf, widths
    if remaining:
        raise UnmodelledError(f"{new} holds more than {old}")


def lowered(
    path: Path, name: str, value: Lanes, old: Type, new: Type, signed: bool | None
) -> Lanes:
    """With junk wherever the ABI allows it. `name` tells the junk apart."""
    a, lanes, parts = path.a, iter(value), list[Lane]()
    for at, (leaf, widths) in enumerate(_holders(old, new)):
        own = list(islice(lanes, lane_count(leaf)))
        if widths and (spare := sum(widths) - leaf.bits):
            top = own[-1]
            if signed is None or widths[1:]:
                filled = a.join([top.bits, path.world.bits(f"above {name} {at}", spare)])
            else:
                filled = a.resize(top.bits, top.bits.size() + spare, signed)
            own[-1] = Lane(filled, top.poison)
        parts += a.regroup(own, widths, spreads=False) if widths else own
    return parts


def lifted(path: Path, value: Lanes, old: Type, new: Type, signed: bool | None) -> Lanes:
    """The inverse. A value that lacks the extension that is owed counts as poison."""
    a, parts, lanes = path.a, iter(value), list[Lane]()
    for leaf, widths in _holders(old, new):
        held = list(islice(parts, len(widths) if widths else lane_count(leaf)))
        own = a.regroup(held, [leaf.scalar.bits] * lane_count(leaf)) if widths else held
        if widths and signed is not None and not widths[1:]:
            is_unextended = a.resize(own[0].bits, widths[0], signed) != held[0].bits
            own = [Lane(own[0].bits, a.any([own[0].poison, is_unextended]))]
        lanes += own
    return lanes
