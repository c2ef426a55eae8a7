"""A short notation for the overloads of a builtin, as in "F:FN" for `ldexp`.

The result comes before the colon, and the parameters after it. Spaces part alternatives. The first
`F`, `I` or `G` fixes the overload's generic type, a number or a vector of them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..ir.types import (
    DOUBLE,
    FLOAT,
    HALF,
    I1,
    I8,
    I16,
    I32,
    I64,
    VOID,
    PointerType,
    TargetType,
    Type,
    lane_count,
    shaped_like,
    vector_type,
)

LANES = (1, 2, 3, 4, 8, 16)
_FLOATS, _INTEGERS = (HALF, FLOAT, DOUBLE), (I8, I16, I32, I64)


def _is_of(ty: Type, scalars: Sequence[Type]) -> bool:
    return ty.scalar in scalars and (ty is ty.scalar or lane_count(ty) in LANES[1:])


def _has_lanes_of(ty: Type, generic: Type, scalars: Sequence[Type]) -> bool:
    return ty.scalar in scalars and ty is shaped_like(generic, ty.scalar)


#: Each takes the type in question, and the generic type.
_LETTERS: dict[str, Callable[[Type, Type], bool]] = {
    "F": lambda ty, generic: ty is generic and _is_of(ty, _FLOATS),
    "I": lambda ty, generic: ty is generic and _is_of(ty, _INTEGERS),
    "G": lambda ty, generic: ty is generic and _is_of(ty, _FLOATS + _INTEGERS),
    # The generic type's lane; that, or the generic type itself.
    "s": lambda ty, generic: ty is generic.scalar,
    "S": lambda ty, generic: ty in (generic, generic.scalar),
    # As many lanes as the generic type: of `int`, of any integer, of any number.
    "N": lambda ty, generic: ty is shaped_like(generic, I32),
    "U": lambda ty, generic: _has_lanes_of(ty, generic, (I1, *_INTEGERS)),
    "L": lambda ty, generic: _has_lanes_of(ty, generic, _FLOATS + _INTEGERS),
    # An `int`; any scalar integer, such as `size_t` or `bool`; any number or vector.
    "n": lambda ty, generic: ty is I32,
    "z": lambda ty, generic: ty in (I1, *_INTEGERS),
    "x": lambda ty, generic: _is_of(ty, _FLOATS + _INTEGERS),
    # Any integer or boolean, or a vector of them.
    "B": lambda ty, generic: _is_of(ty, (I1, *_INTEGERS)),
    # Four bytes.
    "b": lambda ty, generic: ty is vector_type(4, I8),
    # A pointer; an image, sampler or event, which is a pointer in older IR; `void`; anything.
    "p": lambda ty, generic: isinstance(ty, PointerType),
    "o": lambda ty, generic: isinstance(ty, (TargetType, PointerType)),
    "v": lambda ty, generic: ty is VOID,
    "_": lambda ty, generic: True,
}


def fits(overloads: str, types: Sequence[Type]) -> bool:
    """`types` are the result's and then the parameters'."""
    for letters in overloads.replace(":", "").split():
        if len(letters) == len(types):
            pairs = list(zip(letters, types, strict=True))
            generic = next((ty for letter, ty in pairs if letter in "FIG"), VOID)
            if all(_LETTERS[letter](ty, generic) for letter, ty in pairs):
                return True
    return False
