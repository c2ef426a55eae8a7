"""Attributes and metadata attachments, for an older LLVM."""

from __future__ import annotations

import re
from functools import partial

from .text import END, GROUP, Change, Strings, apply
from .vocabulary import since

#: The attributes that a program means the same without.
_HINTS = """
    captures coro_elide_safe coro_only_destroy_when_complete dead_on_return dead_on_unwind
    initializes nocreateundeforpoison nodivergencesource noext nofpclass optdebug range
    sanitize_alloc_token sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
    sanitize_type skipprofile writable
""".split()
_ACCESSES = ["none", "read", "write", "readwrite"]
#: Each newer kind of memory, and the kind that it was a part of. "" is all other memory.
_PART_OF = {"errnomem": "", "target_mem0": "inaccessiblemem", "target_mem1": "inaccessiblemem"}
_ONLY = {
    ("argmem",): " argmemonly",
    ("inaccessiblemem",): " inaccessiblememonly",
    ("argmem", "inaccessiblemem"): " inaccessiblemem_or_argmemonly",
}


def _memory(version: int, found: re.Match[str]) -> str:
    """`memory(...)` as the nearest attributes that claim no more."""
    entries = (entry.rpartition(": ") for entry in found[1].split(", "))
    stated = {place: _ACCESSES.index(access) for place, _, access in entries}
    places = ("", "argmem", "inaccessiblemem", *_PART_OF)
    effects = {place: stated.get(place, stated.get("", 0)) for place in places}
    for part, whole in _PART_OF.items():
        if version < since("keywords", part):
            effects[whole] |= effects.pop(part)
    if version >= since("keywords", "memory"):
        other = effects.pop("")
        listed = [f"{place}: {_ACCESSES[x]}" for place, x in effects.items() if x != other]
        default = [_ACCESSES[other]] if other or not listed else []
        return f" memory({', '.join(default + listed)})"
    overall = effects[""] | effects["argmem"] | effects["inaccessiblemem"]
    only = _ONLY.get(tuple(place for place, access in effects.items() if access), "")
    return (" readnone", " readonly", " writeonly", "")[overall] + only


def _without_float_classes(line: re.Match[str]) -> str:
    return re.sub(rf" nofpclass{GROUP}", "", line[0])


def _changes(version: int, strings: Strings) -> list[Change]:
    def frame_pointer(kind: str) -> str:
        return strings.token('"frame-pointer"') + "=" + strings.token(f'"{kind}"')

    weights, expected = map(strings.token, ('"branch_weights"', '"expected"'))
    lacking = "|".join(hint for hint in _HINTS if version < since("keywords", hint))
    return [
        (22, r" memory\(([^)]*)\)", partial(_memory, version)),
        (21, r" captures\(none\)", " nocapture"),
        (22, rf" (?:{lacking})(?:{GROUP})?{END}", ""),
        (22, frame_pointer("non-leaf-no-reserve"), frame_pointer("non-leaf")),
        (19, frame_pointer("reserved"), frame_pointer("all")),
        (20, r"^(?=.*\{ ).* nofpclass\(.*", _without_float_classes),  # it may be on a struct
        (20, r" range\(i\d+ 0, 0\)", ""),  # an empty range was an error
        (20, r", !(?:memprof|callsite) !\d+", ""),  # their nodes had other operands
        (19, rf"!\{{!{weights}, !{expected},", f"!{{!{weights},"),
        (17, r"^(  .*<(?:vscale x )?\d+ x i.*), !range !\d+", r"\1"),  # only on scalars
        (17, r", !annotation !\d+", ""),  # it could hold only strings
    ]


def respell(code: str, version: int, strings: Strings) -> str:
    code = apply(_changes(version, strings), code, version)
    unknown = strings.token('"unknown"')
    for profile in re.findall(rf"^(!\d+) = !\{{!{unknown}[,}}]", code, re.M):
        code = re.sub(rf",? !prof {profile}\b", "", code)
    for group in re.findall(r"^attributes (#\d+) = \{ +\}", code, re.M):  # LLVM rejects empty ones
        code = re.sub(rf"^attributes {group} .*\n| {group}\b", "", code, flags=re.M)
    return code
