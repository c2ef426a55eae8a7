"""Instruction flags and constants, for an older LLVM."""

from __future__ import annotations

import re

from .text import END, GROUP, Change, apply

_FAST_MATH = "(?: (?:fast|nnan|ninf|nsz|arcp|contract|afn|reassoc))+"
#: What may stand between a call's flags and its type. No type is such a word followed by a brace.
_CALL_PREFIX = rf"(?: \w+(?:{GROUP})?)*?"


def _spell_out_splats(line: re.Match[str]) -> str:
    """A splat's length is that of the last vector type before it with the same lanes."""

    def spelt(found: re.Match[str]) -> str:
        lane = found[1].split()[0]
        scale, count = re.findall(rf"<(vscale x )?(\d+) x {lane}>", line[0][: found.start()])[-1]
        if not scale:
            return f" <{', '.join([found[1]] * int(count))}>"
        ty, mask = (f"<{scale}{count} x {each}>" for each in (lane, "i32"))
        first = f"{ty} insertelement ({ty} poison, {found[1]}, i32 0)"
        return f" shufflevector ({first}, {ty} poison, {mask} zeroinitializer)"

    return re.sub(r" splat \(([^()]*)\)", spelt, line[0])


_CHANGES: list[Change] = [
    (22, r"(?<=[ (])ptrtoaddr ", "ptrtoint "),
    (20, rf" samesign{END}", ""),
    (20, rf"( fptrunc| fpext){_FAST_MATH}", r"\1"),
    (20, rf"( call| phi){_FAST_MATH}(?={_CALL_PREFIX} (?:\[\d+ x )*<?\{{)", r"\1"),
    (20, rf"( select){_FAST_MATH}(?= i1 [^,]+, (?:\[\d+ x )*<?\{{)", r"\1"),
    (19, r"( getelementptr(?: inbounds)?)(?: nusw| nuw)+", r"\1"),
    (19, r"( trunc| uitofp)(?: nuw| nsw| nneg)+", r"\1"),
    (19, rf" inrange{GROUP}", ""),
    (18, rf" (?:disjoint|nneg){END}", ""),
    (18, r"^.* splat \(.*", _spell_out_splats),
]


def respell(code: str, version: int) -> str:
    return apply(_CHANGES, code, version)
