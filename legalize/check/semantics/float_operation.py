"""One float operation, whether an instruction, an intrinsic or a builtin asked for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.types import Type

SYNONYMS = {
    "frem": "fmod",
    "powi": "pown",
    "sincos.0": "sin",
    "sincos.1": "cos",
    "sincospi.0": "sinpi",
    "sincospi.1": "cospi",
    **dict.fromkeys(["fpext", "fptrunc", "canonicalize"], "convert"),
    **dict.fromkeys(["nearbyint", "roundeven"], "rint"),
    **dict.fromkeys(["minnum", "minimumnum", "min"], "fmin"),
    **dict.fromkeys(["maxnum", "maximumnum", "max"], "fmax"),
}
#: These may round once or twice.
MAY_FUSE = ("fmuladd", "mad")
FROM_INTEGER = ("uitofp", "sitofp")
TO_INTEGER = ("fptoui", "fptosi", "fptoui.sat", "fptosi.sat")
#: Each gives its exact result, rounded in the direction that is in force.
ROUNDED = ("fadd", "fsub", "fmul", "fdiv", "fma", "sqrt", "convert", *MAY_FUSE, *FROM_INTEGER)
#: The flags of an operation that is not defined for an infinity or a NaN.
ONLY_FINITE = ("nnan", "ninf")


class Operation(NamedTuple):
    name: str
    operands: Sequence[Type]
    result: Type
    #: `!fpmath`, fast-math flags and `nneg`, and last the predicate of a comparison.
    flags: Sequence[str] = ()
    #: An OpenCL suffix. By default a float is the nearest, and an integer is toward zero.
    rounding: str = ""


class Evaluation(NamedTuple):
    operation: Operation
    #: As bits.
    operands: Sequence[int]
