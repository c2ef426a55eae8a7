"""Floating point. Concretely it is exact; to the prover each operation is an unknown function,
so it proves only that both sides apply the same one to the same value."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Sequence
from fractions import Fraction

from ..ir.types import FloatType, Type
from . import concrete
from .terms import Algebra, Lane, Term, UnmodelledError

_CODES = {"half": "<e", "float": "<f", "double": "<d"}
_ARITHMETIC = {"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul}
_TO_INTEGER = ("fptoui", "fptosi", "fptoui.sat", "fptosi.sat")
OPERATIONS = {
    *_ARITHMETIC,
    *_TO_INTEGER,
    *"fdiv fneg fabs fcmp fpext fptrunc uitofp sitofp".split(),
}


def _code(ty: Type) -> str:
    if ty.text not in _CODES:
        raise UnmodelledError(f"{ty} arithmetic is not modelled")
    return _CODES[ty.text]


def decode(bits: int, ty: Type) -> float:
    return float(struct.unpack(_code(ty), bits.to_bytes(ty.bits // 8, "little"))[0])


def encode(value: float, ty: Type) -> int:
    try:
        data = struct.pack(_code(ty), value)
    except OverflowError:
        data = struct.pack(_code(ty), math.inf if value > 0 else -math.inf)
    return int.from_bytes(data, "little")


def _nearest(value: int, ty: Type) -> int:
    assert isinstance(ty, FloatType)
    unit = 1 << max(abs(value).bit_length() - ty.precision, 0)
    rounded = round(Fraction(value, unit)) * unit
    if rounded.bit_length() > 1024:
        return encode(math.inf if value > 0 else -math.inf, ty)
    return encode(float(rounded), ty)


def _to_integer(name: str, real: float, width: int) -> tuple[int, bool]:
    if name.startswith("fptosi"):
        low, high = -(1 << width - 1), (1 << width - 1) - 1
    else:
        low, high = 0, (1 << width) - 1
    if math.isnan(real):
        whole = 0
    elif math.isinf(real):
        whole = high + 1 if real > 0 else low - 1
    else:
        whole = int(real)
    out_of_range = math.isnan(real) or not low <= whole <= high
    return max(low, min(whole, high)), out_of_range and not name.endswith(".sat")


def _evaluate(
    name: str, predicate: str, operands: Sequence[Term], source: Type, ty: Type
) -> tuple[int, bool]:
    """The result's bits, and whether it is poison."""
    if name in ("uitofp", "sitofp"):
        return _nearest(operands[0].signed if name == "sitofp" else operands[0].value, ty), False
    x, y = (decode(operands[at].value, source) for at in (0, -1))
    if name in _TO_INTEGER:
        return _to_integer(name, x, ty.bits)
    if name == "fcmp":
        if predicate in ("true", "false") or math.isnan(x) or math.isnan(y):
            return predicate[0] in "tu", False
        return predicate == "ord" or (
            predicate != "uno" and getattr(operator, predicate[1:])(x, y)
        ), False
    if name == "fdiv":
        result = x / y if y else x * math.copysign(math.inf, y)
    else:
        result = _ARITHMETIC[name](x, y) if name in _ARITHMETIC else x
    # Which NaN comes out is the hardware's choice, so nothing that follows from it is compared.
    return encode(result, ty), math.isnan(result)


def apply(
    a: Algebra, name: str, flags: Sequence[str], lanes: Sequence[Lane], source: Type, ty: Type
) -> Lane:
    operands, poisons = [lane.bits for lane in lanes], [lane.poison for lane in lanes]
    predicate = flags[-1] if name == "fcmp" else ""
    if len(flags) > bool(predicate) and flags[0] != "nneg":
        raise UnmodelledError("fast-math flags allow more than one result")
    if "nneg" in flags:
        poisons.append(operands[0] < 0)
    if name in ("fneg", "fabs"):
        sign = 1 << ty.bits - 1
        return Lane(operands[0] ^ sign if name == "fneg" else operands[0] & sign - 1, poisons[0])
    if a.z is concrete:
        bits, poison = _evaluate(name, predicate, operands, source, ty)
        return Lane(a.number(bits, ty.bits), a.any([*poisons, poison]))
    if name in ("uitofp", "sitofp"):  # only the number matters, not its type
        operands, name, source = (
            [a.resize(operands[0], max(source.bits + 1, 65), name[0] == "s")],
            "itofp",
            ty,
        )
    sorts = [x.sort() for x in operands]
    label = f"{name} {predicate} {source} {ty} {sorts}"
    if name in ("fptoui", "fptosi"):
        poisons.append(a.z.Function("range " + label, *sorts, a.z.BoolSort())(*operands))
    return Lane(a.z.Function(label, *sorts, a.z.BitVecSort(ty.bits))(*operands), a.any(poisons))
