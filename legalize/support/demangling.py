"""C++ names as a person would write them, and short enough to read."""

from __future__ import annotations

import re

_MANGLED = r'@"?(_Z[\w$]+(?:\.[\w$]+)*)"?'
_MOST_CHARACTERS = 70
_NOISE = r"typeinfo name for |_V1::|__1::|__cxx11::|\(anonymous namespace\)::| const\b"


def readable(text: str) -> str:
    """With each mangled `@name` replaced."""
    return re.sub(_MANGLED, _demangled, text) if "_Z" in text else text


def _demangled(symbol: re.Match[str]) -> str:
    import pydemumble

    mangled = symbol[1].partition(".")[0]
    name = re.sub(_NOISE, "", pydemumble.demangle(mangled))
    if name in ("", mangled):
        return symbol[0]
    shorter = (_to_depth(name, depth) for depth in (9, 3, 2, 1, 0))
    name = next((x for x in shorter if len(x) <= _MOST_CHARACTERS), _to_depth(name, 0))
    return name if len(name) <= _MOST_CHARACTERS else "..." + name[3 - _MOST_CHARACTERS :]


def _to_depth(name: str, most: int) -> str:
    """What lies within more than `most` pairs of brackets becomes an ellipsis."""
    kept, depth = [], 0
    for token in re.findall(r"operator(?:\(\)|[-<>=]+)|\(\)|.", name):
        depth -= token in (">", ")")
        if depth <= most:
            kept.append(token + "..." * (depth == most and token in ("<", "(")))
        depth += token in ("<", "(")
    return "".join(kept)
