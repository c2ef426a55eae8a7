"""LLVM's instructions and intrinsics that compute with floats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from legalize.ir.instructions import AtomicUpdate, Call, Instruction
from legalize.ir.types import FLOAT, HALF, METADATA, FloatType, Type, struct_type
from legalize.ir.values import Value, splat_constant
from legalize.support.diagnostics import UnsupportedError

from ..lowering.builder import RuleBuilder
from ..lowering.integers.operators import Bits, Signed
from ..lowering.vectors.reductions import REDUCTIONS
from . import functions, library
from .core import arithmetic, conversions, division, ordering
from .core.reals import Real
from .core.rounding import Rounding
from .functions import EXACT
from .memory import UPDATES
from .site import Rule, Site

_CONSTRAINED = "experimental.constrained."
_ROUNDINGS = {
    '!"round.dynamic"': Rounding.NEAREST,  # nothing can change the mode of software
    '!"round.tonearest"': Rounding.NEAREST,
    '!"round.tonearestaway"': Rounding.NEAREST_AWAY,
    '!"round.towardzero"': Rounding.TOWARD_ZERO,
    '!"round.upward"': Rounding.UP,
    '!"round.downward"': Rounding.DOWN,
}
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
    "fmul": arithmetic.multiply,
    "fdiv": division.divide,
    "minimum": ordering.minimum,
    "maximum": ordering.maximum,
    "canonicalize": lambda b, x: x.is_nan.choose(x.quieted, x),
    "arithmetic.fence": lambda b, x: x,
    "convert.to.fp16": lambda b, x: conversions.convert(b, x, HALF).bits,
}


def name_of(i: Instruction) -> str:
    """The opcode or intrinsic. To round toward zero is "trunc" here."""
    if isinstance(i, Call):
        return (i.intrinsic or "").removeprefix(_CONSTRAINED)
    return "" if i.opcode == "trunc" else i.opcode


def _format(ty: Type) -> FloatType:
    assert isinstance(ty.scalar, FloatType)
    return ty.scalar


def _words(i: Instruction) -> list[str]:
    return [x.ref for x in i.inputs if x.type is METADATA]


def _rounding(i: Instruction) -> Rounding:
    return next((_ROUNDINGS[word] for word in _words(i) if word in _ROUNDINGS), Rounding.NEAREST)


def _between_formats(i: Instruction, b: RuleBuilder, x: Real) -> Real:
    return conversions.convert(b, x, _format(i.type), _rounding(i))


def _from_half_bits(i: Instruction, b: RuleBuilder, n: Signed) -> Real:
    return conversions.convert(b, Real(HALF, n.unsigned), _format(i.type))


def _from_integer(i: Instruction, b: RuleBuilder, n: Signed) -> Real:
    operand = n if name_of(i) == "sitofp" else n.unsigned
    return conversions.from_integer(b, operand, _format(i.type), _rounding(i))


def _to_integer(i: Instruction, b: RuleBuilder, x: Real) -> Bits:
    """Saturation serves where the result would be poison or anything."""
    name = name_of(i)
    if name.startswith("l"):
        x = EXACT[name.lstrip("l")](b, x)
    convert = conversions.to_unsigned if name.startswith("fptoui") else conversions.to_signed
    return convert(b, x, i.type.scalar.bits)


def _compare(i: Instruction, b: RuleBuilder, x: Real, y: Real) -> Bits:
    predicate = _words(i)[0].strip('!"') if isinstance(i, Call) else i.flags[-1]
    return ordering.compare(b, x, y, predicate)


def _classify(i: Instruction, b: RuleBuilder, x: Real, classes: Signed) -> Bits:
    return ordering.is_in_class(b, x, classes.held.value or 0)


#: These take the instruction first. The conversions to a float follow its rounding mode.
_CONVERSIONS: dict[str, Rule] = {
    **dict.fromkeys(["fpext", "fptrunc", "fptrunc.round"], _between_formats),
    **dict.fromkeys(["sitofp", "uitofp"], _from_integer),
}
_BY_INSTRUCTION: dict[str, Rule] = {
    **_CONVERSIONS,
    **dict.fromkeys("fptosi fptoui fptosi.sat fptoui.sat".split(), _to_integer),
    **dict.fromkeys("lrint llrint lround llround".split(), _to_integer),
    **dict.fromkeys(["fcmp", "fcmps"], _compare),
    "convert.from.fp16": _from_half_bits,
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
    if name not in _CONVERSIONS and _rounding(i) is not Rounding.NEAREST:
        hint = "only conversions take another rounding mode"
        raise UnsupportedError("softened arithmetic rounds to nearest", hint)
    if name in _SIGN_LOGIC:
        sign = 1 << i.type.scalar.bits - 1
        bits = _SIGN_LOGIC[name](p.b, sign, *map(p.bits, operands))
        return p.b.bitcast(bits, p.softened(i.type))
    if name in REDUCTIONS:
        return _reduce(p, RULES[REDUCTIONS[name]], operands)
    if name in _BY_INSTRUCTION:
        return p.lanewise(partial(_BY_INSTRUCTION[name], i), operands, i.type)
    rule = RULES.get(name) or _inexact(p.b, name, _format(operands[0].type))
    return p.lanewise(rule, operands, i.type)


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
    return lambda b, x, n: rule(b, x, n.resize(32))
