"""LLVM's instructions and intrinsics that compute with floats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from legalize.ir.instructions import AtomicUpdate, Call, Instruction
from legalize.ir.types import FLOAT, HALF, METADATA, FloatType, Type, struct_type
from legalize.ir.values import Value, splat_constant

from ..lowering.builder import RuleBuilder
from ..lowering.float_core import (
    arithmetic,
    constant_operands,
    conversions,
    division,
    ordering,
    scaling,
)
from ..lowering.float_core.reals import Real
from ..lowering.float_modes import Modes
from ..lowering.integers.operators import Bits, Signed
from ..lowering.rounding import Rounding
from ..lowering.vectors.reductions import REDUCTIONS
from . import functions, library
from .fast_math import relaxed
from .functions import EXACT
from .memory import UPDATES
from .modes import flushing, following
from .site import Rule, Site

_CONSTRAINED = "experimental.constrained."
_IN_OPENCL = {
    "frem": "fmod",
    "fmuladd": "fma",
    "nearbyint": "rint",
    "roundeven": "rint",
    **dict.fromkeys(["minnum", "minimumnum"], "fmin"),
    **dict.fromkeys(["maxnum", "maximumnum"], "fmax"),
}
#: Those whose result depends on nothing but their operands.
RULES: dict[str, Rule] = {
    **EXACT,
    **{name: EXACT[same] for name, same in _IN_OPENCL.items()},
    "fadd": arithmetic.add,
    "fsub": arithmetic.subtract,
    "fmul": constant_operands.multiply,
    "fdiv": constant_operands.divide,
    "minimum": ordering.minimum,
    "maximum": ordering.maximum,
    "canonicalize": lambda b, x: x.is_nan.choose(x.quieted, x),
    "arithmetic.fence": lambda b, x: x,
}


def name_of(i: Instruction) -> str:
    """The opcode or intrinsic. To round toward zero is "trunc" here."""
    if isinstance(i, Call):
        return (i.intrinsic or "").removeprefix(_CONSTRAINED)
    return "" if i.opcode == "trunc" else i.opcode


def _format(ty: Type) -> FloatType:
    assert isinstance(ty.scalar, FloatType)
    return ty.scalar


def _between_formats(modes: Modes, b: RuleBuilder, x: Real) -> Real:
    form = _format(modes.instruction.type)
    return conversions.convert(b, x, form, modes.rounding(form))


def _from_half_bits(modes: Modes, b: RuleBuilder, n: Signed) -> Real:
    return conversions.convert(b, Real(HALF, n.unsigned), _format(modes.instruction.type))


def _to_half_bits(modes: Modes, b: RuleBuilder, x: Real) -> Bits:
    return conversions.convert(b, x, HALF, modes.rounding(HALF)).bits


def _from_integer(modes: Modes, b: RuleBuilder, n: Signed) -> Real:
    form = _format(modes.instruction.type)
    operand = n if name_of(modes.instruction) == "sitofp" else n.unsigned
    return conversions.from_integer(b, operand, form, modes.rounding(form))


def _to_integer(modes: Modes, b: RuleBuilder, x: Real) -> Bits:
    """Saturation serves where the result would be poison or anything."""
    name, rounding = name_of(modes.instruction), modes.stated_rounding
    if name.endswith("round"):
        rounding = Rounding.NEAREST_AWAY
    elif name.endswith("rint"):
        rounding = modes.rounding(x.format)
    signed = not name.startswith("fptoui")
    return scaling.to_integer(b, x, modes.instruction.type.scalar.bits, signed, rounding)


def _compare(modes: Modes, b: RuleBuilder, x: Real, y: Real) -> Bits:
    i = modes.instruction
    predicate = i.arguments[2].ref.strip('!"') if isinstance(i, Call) else i.flags[-1]
    if "nnan" in modes.fast_math and predicate not in ("ord", "uno", "true", "false"):
        predicate = predicate[1:]
    return constant_operands.compare(b, x, y, predicate)


def _classify(modes: Modes, b: RuleBuilder, x: Real, classes: Signed) -> Bits:
    return ordering.is_in_class(b, x, classes.held.value or 0)


#: These take the instruction's modes first, and see to their own rounding.
_BY_INSTRUCTION: dict[str, Rule] = {
    **dict.fromkeys(["fpext", "fptrunc", "fptrunc.round"], _between_formats),
    **dict.fromkeys(["sitofp", "uitofp"], _from_integer),
    **dict.fromkeys("fptosi fptoui fptosi.sat fptoui.sat".split(), _to_integer),
    **dict.fromkeys("lrint llrint lround llround".split(), _to_integer),
    **dict.fromkeys(["fcmp", "fcmps"], _compare),
    "convert.from.fp16": _from_half_bits,
    "convert.to.fp16": _to_half_bits,
    "is.fpclass": _classify,
}
#: On the bits of whole vectors, given the mask of the sign.
_SIGN_LOGIC: dict[str, Callable[..., Value]] = {
    "fneg": lambda b, sign, x: b.xor(x, splat_constant(x.type, sign)),
    "fabs": lambda b, sign, x: b.and_(x, splat_constant(x.type, sign - 1)),
    "copysign": lambda b, sign, x, y: b.or_(
        b.and_(x, splat_constant(x.type, sign - 1)), b.and_(y, splat_constant(x.type, sign))
    ),
}
_NAMES = frozenset([*RULES, *_BY_INSTRUCTION, *_SIGN_LOGIC, *REDUCTIONS, *library.NAMES, "powi"])


def computes(i: Instruction) -> bool:
    """Whether `i` is of a kind that looks into floats, if it has any."""
    return i.update in UPDATES if isinstance(i, AtomicUpdate) else name_of(i) in _NAMES


def lower(p: Site, i: Instruction) -> Value:
    name, operands = name_of(i), [x for x in i.inputs if x.type is not METADATA]
    if name in _SIGN_LOGIC:
        sign = 1 << i.type.scalar.bits - 1
        bits = _SIGN_LOGIC[name](p.b, sign, *map(p.bits, operands))
        return p.b.bitcast(bits, p.softened(i.type))
    modes, form = p.modes(i), operands[0].type.scalar
    if name in _BY_INSTRUCTION:
        rule = flushing(modes, name, partial(_BY_INSTRUCTION[name], modes))
        return p.lanewise(rule, operands, i.type)
    if step := REDUCTIONS.get(name):
        return _reduce(p, following(modes, step, RULES[step], form), operands)
    rule = RULES.get(name) or _inexact(p.b, name, _format(form))
    return p.lanewise(following(modes, name, relaxed(modes, name, rule), form), operands, i.type)


def _reduce(p: Site, rule: Rule, operands: Sequence[Value]) -> Value:
    """In order, from the start value if there is one."""
    total = reduce(partial(rule, p.b), [lane for x in operands for lane in p.lanes(x)])
    return p.result([total], operands[0].type.scalar)


def _inexact(b: RuleBuilder, name: str, form: FloatType) -> Rule:
    def intrinsic(name: str, *values: Value) -> Value:
        if name in ("sinpi", "cospi"):  # which LLVM has only as a pair
            pair = b.intrinsic("sincospi", struct_type([FLOAT, FLOAT]), *values)
            return b.extract_value(pair, int(name == "cospi"))
        return b.intrinsic("powi" if name == "pown" else name, FLOAT, *values)

    if name != "powi":
        return functions.inexact(name, form, intrinsic)
    rule = division.power if form.bits > 64 else functions.inexact("pown", form, intrinsic)
    if form.bits < 64:
        return lambda b, x, n: rule(b, x, _exponent_for_the_device(n))
    return lambda b, x, n: rule(b, x, n.resize(max(n.width, 32)))


def _exponent_for_the_device(n: Signed) -> Signed:
    """Long before the limits of `int`, a narrow power depends only on the sign and the parity."""
    if n.width <= 32:
        return n.resize(32)
    return n.at_least(-(1 << 31)).at_most((1 << 31) - 1).resize(32) & ~1 | n[0].resize(32)
