"""Everything besides its operands that bears on a float operation.

| Said by                                                 | Becomes                             |
|---------------------------------------------------------|-------------------------------------|
| `FPRoundingMode`; an intrinsic's rounding argument      | `Modes.stated_rounding`             |
| A vendor function's name, such as `__nv_dadd_rz`        | `Modes.stated_rounding`             |
| `SaturatedConversion`                                   | `Modes.saturates`                   |
| `fpbuiltin-max-error`, `FPMaxErrorDecorationINTEL`      | `Modes.most_error`                  |
| `denormal-fp-math` and its `-f32`                       | `Modes.subnormals`                  |
| Execution modes, `VCFloatControl`, function decorations | `Modes.rounding` and `subnormals`   |
| Fast-math flags                                         | `Modes.fast_math`                   |
| `strictfp`, `fpexcept.strict`, a dynamic mode           | Refused if the module can tell      |
| Any other decoration or operand bundle                  | Refused, unless listed as harmless  |

`!fpmath` and attributes such as `unsafe-fp-math` only permit other results, and LLVM lets any other
metadata be dropped.
"""

from __future__ import annotations

import re
import struct
from enum import Enum
from functools import cached_property
from math import inf
from typing import Any

from legalize.ir.instructions import FAST_MATH_FLAGS, Call, Instruction
from legalize.ir.module import Module, symbols_in
from legalize.ir.symbols import Function
from legalize.ir.types import FLOAT, METADATA, Type
from legalize.support.diagnostics import UnsupportedError
from legalize.target.spirv_numbers import Decoration, ExecutionMode, through

from .rounding import SPIRV_ROUNDINGS, Rounding


class Subnormals(Enum):
    """What becomes of one. The values are those of `denormal-fp-math`."""

    KEPT = "ieee"
    SIGNED_ZERO = "preserve-sign"
    POSITIVE_ZERO = "positive-zero"


class _Setting(Enum):
    """What SPIR-V sets for all operations of one width."""

    ROUNDING = "rounding"
    FLUSHES = "denormal"
    IS_ALTERNATIVE = "floating-point"


_Settings = dict[tuple[_Setting, int], Any]

_HARMLESS_DECORATIONS = {
    Decoration.RelaxedPrecision,
    Decoration.Uniform,
    Decoration.UniformId,
    Decoration.FPFastMathMode,
    Decoration.NoContraction,
    Decoration.NoSignedWrap,
    Decoration.NoUnsignedWrap,
    Decoration.NonUniform,
    Decoration.UserSemantic,
    Decoration.CacheControlLoadINTEL,
    Decoration.CacheControlStoreINTEL,
}
_KNOWN_DECORATIONS = {
    Decoration.SaturatedConversion,
    Decoration.FPRoundingMode,
    Decoration.FPMaxErrorDecorationINTEL,
    *_HARMLESS_DECORATIONS,
}
_HARMLESS_BUNDLES = ('"convergencectrl"', '"funclet"')
#: Those that take a width, by the extension that has them.
MODES_OF_A_WIDTH = {
    **dict.fromkeys(
        through(ExecutionMode.DenormPreserve, ExecutionMode.RoundingModeRTZ),
        "SPV_KHR_float_controls",
    ),
    **dict.fromkeys(
        through(ExecutionMode.RoundingModeRTPINTEL, ExecutionMode.FloatingPointModeIEEEINTEL),
        "SPV_INTEL_float_controls2",
    ),
}
#: The others of them ask for what is done anyway.
_EXECUTION_MODES: dict[int, tuple[_Setting, Any]] = {
    ExecutionMode.DenormFlushToZero: (_Setting.FLUSHES, True),
    ExecutionMode.RoundingModeRTZ: (_Setting.ROUNDING, Rounding.TOWARD_ZERO),
    ExecutionMode.RoundingModeRTPINTEL: (_Setting.ROUNDING, Rounding.UP),
    ExecutionMode.RoundingModeRTNINTEL: (_Setting.ROUNDING, Rounding.DOWN),
    ExecutionMode.FloatingPointModeALTINTEL: (_Setting.IS_ALTERNATIVE, True),
}
#: Each takes a width and a number.
_FUNCTION_DECORATIONS: dict[int, _Setting] = {
    Decoration.FunctionRoundingModeINTEL: _Setting.ROUNDING,
    Decoration.FunctionDenormModeINTEL: _Setting.FLUSHES,
    Decoration.FunctionFloatingPointModeINTEL: _Setting.IS_ALTERNATIVE,
}
_DEFAULTS = {
    _Setting.ROUNDING: Rounding.NEAREST,
    _Setting.FLUSHES: False,
    _Setting.IS_ALTERNATIVE: False,
}
_ROUNDING_ARGUMENTS = {
    '!"round.tonearest"': Rounding.NEAREST,
    '!"round.tonearestaway"': Rounding.NEAREST_AWAY,
    '!"round.towardzero"': Rounding.TOWARD_ZERO,
    '!"round.upward"': Rounding.UP,
    '!"round.downward"': Rounding.DOWN,
}
_ROUNDING_IN_A_NAME = re.compile(
    r"__(?:nv|(?:devicelib_)?imf)_\w+_r([nzud])|__ocml_\w*(?:_|cvt)(rt[ezpn])_f\d\d\w*"
)
_SETS_MODES = re.compile(
    r"llvm\.set\.(rounding|fpenv|fpmode).*|llvm\..*\.(ldmxcsr|set\.fpcr)"
    r"|fe(set(round|env|mode)|updateenv)|_control(fp|fp_s|87)"
)
_SEES_EXCEPTIONS = re.compile(
    r"llvm\.get\.fpenv.*|llvm\..*\.(stmxcsr|get\.fpsr)"
    r"|fe(testexcept|getexceptflag|getenv|holdexcept|enableexcept)|_(status|clear)(fp|87)"
)


def _spirv_rounding(number: int) -> Rounding:
    if number not in range(len(SPIRV_ROUNDINGS)):
        raise UnsupportedError(f"SPIR-V has no rounding mode {number}", "use one from 0 to 3")
    return SPIRV_ROUNDINGS[number]


def _control_register(bits: int) -> _Settings:
    """`VCFloatControl`, into which the translator reads execution modes, is a GPU's `cr0`."""
    rounding = (Rounding.NEAREST, Rounding.UP, Rounding.DOWN, Rounding.TOWARD_ZERO)[bits >> 4 & 3]
    settings: _Settings = {(_Setting.IS_ALTERNATIVE, 32): bool(bits & 1)}
    for width, keeps_subnormals in ((64, 1 << 6), (32, 1 << 7), (16, 1 << 10)):
        settings[_Setting.ROUNDING, width] = rounding
        settings[_Setting.FLUSHES, width] = not bits & keeps_subnormals
    return settings


def _decorations(module: Module, holder: Function | Instruction) -> dict[int, list[int]]:
    """The literals of each, by its number."""
    node, metadata = holder.attachment("spirv.Decorations"), module.metadata
    listed = map(metadata.integers, metadata.nodes_in(node) if node else ())
    return {numbers[0]: numbers[1:] for numbers in listed if numbers}


def drop_execution_modes(module: Module, form: Type) -> None:
    """Those for a format that is gone. Each asks a capability of the device."""

    def is_about_it(node: str) -> bool:
        numbers = metadata.integers(node)
        if numbers[:1] == [ExecutionMode.FPFastMathDefault]:
            return f", {form} " in metadata.body(node)
        return numbers[1:] == [form.bits] and numbers[0] in MODES_OF_A_WIDTH

    metadata = module.metadata
    nodes = metadata.named("spirv.ExecutionMode")
    if any(map(is_about_it, nodes)):
        metadata.set_named("spirv.ExecutionMode", [n for n in nodes if not is_about_it(n)])


class Environment:
    """What a module says of all its float operations, or of those in one function."""

    def __init__(self, module: Module) -> None:
        self.module = module
        #: Whether an operation took for granted the mode that a program starts in.
        self.is_default_assumed = False
        self._attributes: dict[str, dict[str, str]] = {}

    def attributes(self, suffix: str) -> dict[str, str]:
        """Of a function or a call, without their quotes."""
        if suffix not in self._attributes:
            pairs = (a.text.partition("=") for a in self.module.attribute_groups.of(suffix))
            self._attributes[suffix] = {name.strip('"'): x.strip('"') for name, _, x in pairs}
        return self._attributes[suffix]

    def _declared(self, pattern: re.Pattern[str]) -> str | None:
        return next((f.name for f in self.module.functions if pattern.fullmatch(f.name)), None)

    @cached_property
    def mode_setter(self) -> str | None:
        return self._declared(_SETS_MODES)

    @cached_property
    def exception_reader(self) -> str | None:
        return self._declared(_SEES_EXCEPTIONS)

    def _settings_stated_on(self, function: Function) -> _Settings:
        control = self.attributes(function.signature.suffix).get("VCFloatControl", "")
        settings = _control_register(int(control)) if control.isdigit() else {}
        for number, literals in _decorations(self.module, function).items():
            if (setting := _FUNCTION_DECORATIONS.get(number)) and len(literals) == 2:
                decode = _spirv_rounding if setting is _Setting.ROUNDING else bool
                settings[setting, literals[0]] = decode(literals[1])
        return settings

    @cached_property
    def _kernels(self) -> dict[str, _Settings]:
        functions = (f for f in self.module.functions if f.may_use("spir_kernel"))
        metadata = self.module.metadata
        kernels = {f.name: self._settings_stated_on(f) for f in functions if f.is_kernel}
        for node in metadata.named("spirv.ExecutionMode"):
            names, numbers = symbols_in(metadata.body(node)), metadata.integers(node)
            if names and len(numbers) == 2 and numbers[0] in _EXECUTION_MODES:
                setting, value = _EXECUTION_MODES[numbers[0]]
                kernels.setdefault(names[0], {})[setting, numbers[1]] = value
        return kernels

    @cached_property
    def _inherited(self) -> dict[str, list[_Settings]]:
        """For each function, the settings of the kernels that may reach it."""
        inherited: dict[str, list[_Settings]] = {}
        if not any(self._kernels.values()):
            return inherited
        uses = {entity.name: symbols_in(entity.text) for entity in self.module.entities}
        for kernel, settings in self._kernels.items():
            pending = [kernel]
            while pending:
                name = pending.pop()
                if settings not in inherited.setdefault(name, []):
                    inherited[name].append(settings)
                    pending += uses.get(name, ())
        return inherited

    def setting(self, function: Function, setting: _Setting, form: Type) -> Any:
        key, default = (setting, form.bits), _DEFAULTS[setting]
        if key in (own := self._settings_stated_on(function)):
            return own[key]
        values = {each.get(key, default) for each in self._inherited.get(function.name, ())}
        if len(values) > 1:
            raise UnsupportedError(
                f"kernels that differ in their {setting.value} mode for {form} share this code",
                "inline the function into its kernels",
            )
        return values.pop() if values else default


class Modes:
    """Those of one instruction. Each refuses what cannot be known before the program runs."""

    def __init__(self, environment: Environment, function: Function, i: Instruction) -> None:
        self.instruction = i
        self._environment, self._function = environment, function
        self._attributes = environment.attributes(function.signature.suffix)
        self._arguments = [x.ref for x in i.inputs if x.type is METADATA]
        self._decorations = _decorations(environment.module, i)
        # Such as a call to C's `sqrt`, which has no argument to say what it assumes.
        self._is_strict = "strictfp" in self._attributes and not self._arguments

    def refuse_unknown(self) -> None:
        hint, i = "remove it if the result does not depend on it", self.instruction
        for number in self._decorations:
            if number not in _KNOWN_DECORATIONS:
                raise UnsupportedError(f"SPIR-V's decoration {number} would be lost here", hint)
        for tag, _ in i.bundles if isinstance(i, Call) else ():
            if tag not in _HARMLESS_BUNDLES:
                raise UnsupportedError(f"the operand bundle {tag} would be lost here", hint)

    def refuse_seen_exceptions(self) -> None:
        is_strict = self._is_strict or '!"fpexcept.strict"' in self._arguments
        if is_strict and (reader := self._environment.exception_reader):
            raise UnsupportedError(
                f"software raises no float exceptions for @{reader} to see",
                "test the result instead",
            )

    def _assume_the_default(self, mode: str) -> None:
        if setter := self._environment.mode_setter:
            raise UnsupportedError(
                f"software cannot follow the {mode} mode that @{setter} sets",
                "compile for one fixed mode, such as with `#pragma STDC FENV_ROUND`",
            )
        self._environment.is_default_assumed = True

    @property
    def fast_math(self) -> frozenset[str]:
        """A compiler puts its flags on every call, even to `__nv_ddiv_rn`. So a stated rounding
        or error outweighs `arcp`, which would round twice."""
        i = self.instruction
        given = [a.name for a in i.prefix] if isinstance(i, Call) else i.flags
        flags = FAST_MATH_FLAGS if "fast" in given else FAST_MATH_FLAGS.intersection(given)
        if "arcp" in flags and (self.stated_rounding or self.most_error < inf):
            return flags - {"arcp"}
        return flags

    @property
    def is_decorated(self) -> bool:
        """Whether a decoration changes the result."""
        return self.saturates or Decoration.FPRoundingMode in self._decorations

    @property
    def saturates(self) -> bool:
        return Decoration.SaturatedConversion in self._decorations

    @property
    def stated_rounding(self) -> Rounding | None:
        """Only this applies to a conversion to an integer."""
        if literals := self._decorations.get(Decoration.FPRoundingMode):
            return _spirv_rounding(literals[0])
        name = self.instruction.callee_name if isinstance(self.instruction, Call) else ""
        if found := _ROUNDING_IN_A_NAME.fullmatch(name):
            return SPIRV_ROUNDINGS["nzud".index(found[1])] if found[1] else Rounding(found[2])
        return next(filter(None, map(_ROUNDING_ARGUMENTS.get, self._arguments)), None)

    def rounding(self, form: Type) -> Rounding:
        """For a result of the format `form`."""
        if self._environment.setting(self._function, _Setting.IS_ALTERNATIVE, form):
            raise UnsupportedError("software has no ALT floating-point mode", "use the IEEE mode")
        if stated := self.stated_rounding:
            return stated
        if self._is_strict or '!"round.dynamic"' in self._arguments:
            self._assume_the_default("rounding")
        rounding: Rounding = self._environment.setting(self._function, _Setting.ROUNDING, form)
        return rounding

    def subnormals(self, form: Type, *, of_result: bool) -> Subnormals:
        if self._environment.setting(self._function, _Setting.FLUSHES, form):
            return Subnormals.SIGNED_ZERO
        return self.subnormals_by_attribute(form, of_result=of_result)

    def subnormals_by_attribute(self, form: Type, *, of_result: bool) -> Subnormals:
        said = self._attributes.get("denormal-fp-math-f32") if form is FLOAT else None
        pair = (said or self._attributes.get("denormal-fp-math", "")).split(",")
        mode = pair[0] if of_result else pair[-1] or pair[0]
        if mode == "dynamic":
            self._assume_the_default("denormal")
        return next((known for known in Subnormals if known.value == mode), Subnormals.KEPT)

    @property
    def most_error(self) -> float:
        """In ulp."""
        i, environment, name = self.instruction, self._environment, "fpbuiltin-max-error"
        if literals := self._decorations.get(Decoration.FPMaxErrorDecorationINTEL):
            return float(*struct.unpack("f", struct.pack("I", literals[0] % 2**32)))
        said = environment.attributes(i.suffix).get(name, "") if isinstance(i, Call) else ""
        if node := i.attachment(name):
            said = environment.module.metadata.body(node)
        number = re.search(r"\d+(\.\d+)?(e[-+]\d+)?", said)
        return float(number[0]) if number else inf
