"""Says which illegal types a module has, what becomes of each, and where it occurs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import Type, VectorType, is_mask, lane_count
from ..support.diagnostics import UnsupportedError
from ..target.actions import Target
from ..target.scan import Scanner
from ..target.small_floats import to_lower

_MAX_PLACES = 8
_MAX_ROWS = 8
_MAX_CELLS = 16


def survey(module: Module, text: str, target: Target) -> dict[str, list[str]]:
    """Each illegal type in `text`, the print of `module`, with the places where it occurs."""
    places: dict[str, dict[str, None]] = {}
    scanner = Scanner(target.profile)
    for _, function, line in scanner.leftovers(text, {}):
        declared = re.search(r'@("[^"]*"|[^(\s]+)', line) if line.startswith("declare") else None
        owner = function or (declared[0] if declared else line.partition(" = ")[0])
        location = re.search(r'!dbg (!\d+)[^"]*$', line)  # not inside a string
        origin = module.metadata.position(location[1]) if location else None
        for ty in scanner.whole_types(line):
            places.setdefault(ty, {})[f"{owner} at {origin}" if origin else owner] = None
    return {ty: list(found) for ty, found in places.items()}


def small_formats(module: Module, target: Target) -> dict[str, list[str]]:
    """The same for the formats that only the name of a call shows."""
    places: dict[str, dict[str, None]] = {}
    conversions = to_lower(module, target.profile)
    for declared, callers in module.callers_of(list(conversions)).items():
        assert isinstance(declared, Function)
        for name in conversions[declared].small_formats if callers else ():
            places.setdefault(name, {}).update(dict.fromkeys("@" + f.name for f in callers))
    return {name: list(found) for name, found in places.items()}


def _cells(ty: Type, start: int, size: int) -> Iterator[str]:
    """What bits `start` and up hold, from the top down."""
    width, end = ty.scalar.bits, min(start + size, ty.bits)
    if end < start + size:
        yield f"{start + size - end} spare"
    for lane in reversed(range(start // width, (end - 1) // width + 1)):
        low, high = max(start - lane * width, 0), min(end - lane * width, width) - 1
        name = f"lane {lane}" if isinstance(ty, VectorType) else ""
        yield name if name and high - low + 1 == width else f"{name} bits {high}..{low}".strip()


def _diagram(ty: Type, target: Target) -> Iterator[str]:
    parts, start = target.plan(ty).parts, 0
    if target.is_legal(ty):
        return
    for at, part in enumerate(parts[:_MAX_ROWS]):
        if target.is_dense(ty):
            cells = list(_cells(ty, at * part.bits, part.bits))
        else:
            cells = [f"lane {start + lane}" for lane in reversed(range(lane_count(part)))]
            start += len(cells)
        shown = cells if len(cells) <= _MAX_CELLS else [*cells[:2], "...", *cells[-2:]]
        yield f"  {part}: | {' | '.join(shown)} |"
    if parts[_MAX_ROWS:]:
        yield f"  and {len(parts) - _MAX_ROWS} more parts"


def listing(types: dict[str, list[str]]) -> str:
    return "".join(f"{ty}: in {_some(places)}\n" for ty, places in types.items())


def _some(places: list[str]) -> str:
    shown = ", ".join(places[:_MAX_PLACES])
    if len(places) > _MAX_PLACES:
        return f"{shown} and {len(places) - _MAX_PLACES} more"
    return shown


def explanation(module: Module, text: str, target: Target) -> str:
    lines = []
    for name, places in survey(module, text, target).items():
        ty = module.reader.type_from(name)
        try:
            action, parts = target.plan(ty)
            listed = (
                ", ".join(map(str, parts))
                if len(set(parts)) > 1 or len(parts) < 3
                else f"{len(parts)} x {parts[0]}"
            )
            if is_mask(ty) and target.is_legal(ty):
                lines.append(f"{ty}: Legal as a value, but here it is used as bits")
            else:
                lines += [
                    f"{ty}: {action.value} to {listed}",
                    *_diagram(target.softened(ty), target),
                ]
        except UnsupportedError as refusal:
            lines.append(f"{ty}: unsupported: {refusal.reason}")
        lines.append(f"  in {_some(places)}")
    for name, places in small_formats(module, target).items():
        lines += [f"{name}: converted in software", f"  in {_some(places)}"]
    return "\n".join(lines or ["no illegal types"]) + "\n"
