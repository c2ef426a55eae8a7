"""Float operations on one lane.

To the prover each is an unknown function, so it proves only that both sides apply the same one to
the same value. Concretely each is exact, or as near as OpenCL asks.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.instructions import FAST_MATH_FLAGS
from ...ir.module import Module
from ...ir.types import PPC_FP128, FloatType, Type
from . import concrete
from .classes import BY_NAME, is_in_classes
from .float_modes import FLUSHING, Modes
from .float_operation import (
    FROM_INTEGER,
    MAY_FUSE,
    ROUNDED,
    SYNONYMS,
    TO_INTEGER,
    Evaluation,
    Operation,
)
from .memory import Memory
from .spelling import Spelling
from .terms import Lane, Term, UnmodelledError
from .world import World

_PICK_EITHER_ZERO = ("fmin", "fmax", "minmag", "maxmag", "clamp")


class Approximation(NamedTuple):
    """What a function that only the second module has was given, and what it gave."""

    arguments: frozenset[int]
    result: Term


class Floats(Memory):
    #: What the original may take as its own results, where they are within their bounds.
    approximations: Sequence[Approximation] = ()
    has_approximated = False
    #: Whether it flushes the subnormal results that it may, and whether there was one.
    flushes_results = could_flush = False
    #: Of the function that is running.
    modes = Modes()

    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        super().__init__(spelling, original, world, decisions)
        #: In a concrete run every result, and with its reason each that could have been another.
        self.float_results: set[int] = set()
        self.optional_results: list[tuple[str, Term]] = []
        self.evaluations: list[Evaluation] = []

    def float(self, operation: Operation, lanes: Sequence[Lane]) -> Lane:
        a, (name, types, ty, flags, _) = self.a, operation
        if PPC_FP128 in (*types, ty):
            raise UnmodelledError("ppc_fp128 is not modelled")
        result = self._on_bits(name, types[0], lanes) or self._computed(operation, lanes)
        poisons = [result.poison, "nneg" in flags and lanes[0].bits < 0]
        classes = sum(BY_NAME[kind] for kind in ("nan", "inf") if {"fast", "n" + kind} & {*flags})
        for lane, own in zip([*lanes, result], [*types, ty], strict=False):
            if classes and isinstance(own, FloatType):
                poisons.append(is_in_classes(a, lane.bits, own, classes))
        liberties = [*_loosening(flags), *(["fusing"] if name in MAY_FUSE else [])]
        operands = [lane.bits for lane in lanes]
        self.claims += [self.about(f"{liberty} in {name}", *operands) for liberty in liberties]
        if a.z is concrete:
            self.float_results.add(result.bits.value)
            if liberties and not result.loose:
                self.optional_results.append((f"{' '.join(liberties)} in {name}", result.bits))
        return result._replace(poison=a.any(poisons))

    def _on_bits(self, name: str, ty: Type, lanes: Sequence[Lane]) -> Lane | None:
        a, x, y, sign = self.a, lanes[0], lanes[-1], 1 << max(ty.bits - 1, 0)
        if name in ("select", "arithmetic.fence"):
            return x
        if name == "fneg":
            return x._replace(bits=x.bits ^ sign)
        if name == "fabs":
            return x._replace(bits=x.bits & sign - 1, loose=x.loose & ~sign)
        if name == "copysign":
            loose = x.loose & ~sign | y.loose & sign
            bits, poison = x.bits & sign - 1 | y.bits & sign, a.any([x.poison, y.poison])
            return x._replace(bits=bits, poison=poison, loose=loose)
        if name == "is.fpclass":
            assert isinstance(ty, FloatType)
            classes = self.known(y)
            is_open = bool(x.fractions) and classes & BY_NAME["nan"] not in (0, BY_NAME["nan"])
            return Lane(
                a.bit(is_in_classes(a, x.bits, ty, classes)),
                a.any([x.poison, is_open and self.side == "before"]),
            )
        return None

    def _computed(self, operation: Operation, lanes: Sequence[Lane]) -> Lane:
        name, ty = SYNONYMS.get(operation.name, operation.name), operation.result
        operation = operation._replace(name=name)
        if isinstance(ty, FloatType) and (rounding := self.modes.rounding(ty)):
            if name in ROUNDED:
                operation = operation._replace(rounding=operation.rounding or rounding)
            else:
                self.vague.add(f"{name} under the rounding mode {rounding} {self.side}")
        read = [self._as_read(name, *pair) for pair in zip(lanes, operation.operands, strict=True)]
        compute = self._evaluated if self.a.z is concrete else self._unknown_result
        result = self._as_written(compute(operation, read), ty)
        return result._replace(poison=self.a.any([result.poison, *(x.poison for x in lanes)]))

    def _flushed(self, x: Lane, ty: FloatType, mode: str) -> Lane:
        zero = x.bits & (1 << ty.bits - 1 if mode == "preserve-sign" else 0)
        return x._replace(bits=self.a.pick(self._is_subnormal(x, ty), zero, x.bits))

    def _is_subnormal(self, x: Lane, ty: FloatType) -> Term:
        return is_in_classes(self.a, x.bits, ty, BY_NAME["sub"])

    def _as_read(self, name: str, x: Lane, ty: Type) -> Lane:
        if not isinstance(ty, FloatType) or self.modes.denormals(ty).operands not in FLUSHING:
            return x
        is_in_a_library = name not in (*ROUNDED, *TO_INTEGER, "fcmp")  # which need not flush
        if is_in_a_library and self._is_subnormal(x, ty) is True:
            self.vague.add(f"{name} of a subnormal that may be flushed {self.side}")
        return self._flushed(x, ty, self.modes.denormals(ty).operands)

    def _as_written(self, x: Lane, ty: Type) -> Lane:
        if not isinstance(ty, FloatType) or self.modes.denormals(ty).results not in FLUSHING:
            return x
        if self._is_subnormal(x, ty) is True:
            self.could_flush = True
            self.vague.add(f"a subnormal result that may be flushed {self.side}")
        if self.flushes_results or self.modes.always_flushes(ty):
            return self._flushed(x, ty, self.modes.denormals(ty).results)
        return x

    def _unknown_result(self, operation: Operation, lanes: Sequence[Lane]) -> Lane:
        (name, types, ty, flags, rounding), operands = operation, [x.bits for x in lanes]
        if name in FROM_INTEGER:  # only the number matters, not its type
            operands = [self.a.resize(operands[0], max(types[0].bits + 1, 65), name[0] == "s")]
            name, types = "itofp", []
        if name in TO_INTEGER:
            return self._unknown_integer(operation, operands[0])
        label = (
            f"{name} {flags[-1] if name == 'fcmp' else ''} {rounding or 'rte'} {list(types)} {ty}"
        )
        return Lane(self.world.function(label, operands, ty.bits))

    def _unknown_integer(self, operation: Operation, x: Term) -> Lane:
        """All conversions of `x` start from one number, which is too wide for any to hold."""
        name, (source,), ty, _, rounding = operation
        assert isinstance(source, FloatType)
        label, signed = f"whole {rounding or 'rtz'} {source}", name[4] == "s"
        whole = self.world.function(label, [x], max(ty.bits, 128) + 2)
        if name.endswith("sat"):
            return Lane(self.integers.clamped(whole, ty.bits, signed))
        bits, is_nan = (
            self.a.resize(whole, ty.bits),
            is_in_classes(self.a, x, source, BY_NAME["nan"]),
        )
        return Lane(bits, self.a.any([is_nan, self.a.resize(bits, whole.size(), signed) != whole]))

    def _evaluated(self, operation: Operation, lanes: Sequence[Lane]) -> Lane:
        from . import reals  # MPFR takes time to load

        a, (name, types, ty, *_) = self.a, operation
        operands = [x.bits.value for x in lanes]
        values = reals.operands_of(operation, operands)
        if self.side == "before" and any(map(_is_open, lanes, types, values)):
            return Lane(a.number(0, ty.bits), True)
        if not reals.is_known(name):
            return self._opaque(operation, lanes)
        self.evaluations.append(Evaluation(operation, operands))
        value = reals.evaluate(operation, values)
        if name in reals.BOUNDED and value is not None:
            value = self._bounded(operation, operands, value)
        if value is None:
            return Lane(a.number(0, ty.bits), True)
        if not isinstance(ty, FloatType):
            return Lane(a.number(int(value), ty.bits))
        bits, sign = a.number(reals.encode(value, ty), ty.bits), 1 << ty.bits - 1
        may_signal = any(map(self._may_signal, lanes, types))
        if value != value:
            return _any_nan(bits, ty, may_signal)
        if may_signal:  # which C lets give a NaN where a quiet one does not
            self.vague.add(f"{name} of a signalling NaN {self.side}")
        if name in _PICK_EITHER_ZERO and values.count(0) > 1 and value == 0:
            return Lane(bits, loose=sign)
        if any(x.loose and v == 0 for x, v in zip(lanes, values, strict=True)):
            self.vague.add(f"a zero of either sign {self.side}")
        return Lane(bits)

    def _may_signal(self, x: Lane, ty: Type) -> bool:
        return isinstance(ty, FloatType) and bool(
            x.fractions or is_in_classes(self.a, x.bits, ty, BY_NAME["snan"])
        )

    def _opaque(self, operation: Operation, lanes: Sequence[Lane]) -> Lane:
        self.vague.add(f"{operation.name} of {operation.operands[0]}")
        label = f"{operation.name} {list(operation.operands)}"
        return Lane(self.world.function(label, [x.bits for x in lanes], operation.result.bits))

    def _bounded(self, operation: Operation, operands: Sequence[int], exact: object) -> object:
        from . import reals

        ty, ulps = operation.result, reals.tolerance(operation, operands)
        assert isinstance(ty, FloatType)
        self.has_approximated = True
        given = set(operands)
        for _, result in sorted(self.approximations, key=lambda x: not given <= x.arguments):
            for at in range(0, result.size() - ty.bits + 1, ty.bits):
                candidate = reals.decode(self.a.field(result, at, ty.bits).value, ty)
                if reals.is_within(candidate, exact, ty, ulps):
                    return candidate
        return reals.context(ty).plus(exact)


def _any_nan(bits: Term, ty: FloatType, may_signal: bool) -> Lane:
    """The hardware chooses the sign and the payload. Only a signalling operand may give a
    signalling result, whose fraction still sets it apart from an infinity."""
    sign, quiet = 1 << ty.bits - 1, 1 << ty.fraction_bits - 1
    if may_signal:
        return Lane(bits, loose=sign | 2 * quiet - 1, fractions=(range(ty.fraction_bits),))
    return Lane(bits, loose=sign | quiet - 1)


def _loosening(flags: Sequence[str]) -> list[str]:
    """The flags that allow more than one result."""
    given = FAST_MATH_FLAGS if "fast" in flags else FAST_MATH_FLAGS.intersection(flags)
    return [*sorted(given - {"fast", "nnan", "ninf"}), *(flag for flag in flags if flag[0] == "!")]


def _is_open(x: Lane, ty: Type, value: object) -> bool:
    """Whether loose bits decide the value, as when a part of a NaN is read as another type."""
    if not x.loose or not isinstance(ty, FloatType):
        return bool(x.loose)
    sign = 1 << ty.bits - 1
    harmless = sign | (1 << ty.fraction_bits) - 1 if value != value else sign if value == 0 else 0
    return bool(x.loose & ~harmless)
