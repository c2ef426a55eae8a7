"""What changes a float operation from outside: attributes, execution modes and decorations."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...ir.instructions import Instruction
from ...ir.module import Module, symbols_in
from ...ir.types import FLOAT, FloatType
from ...ir.values import Attributes, format_attributes
from .spelling import Spelling
from .terms import UnmodelledError

# SPIR-V's numbers. The checker shares no table with the code that it checks.
_SATURATED_CONVERSION, _FP_ROUNDING_MODE = 28, 39
_ROUNDINGS = ("rte", "rtz", "rtp", "rtn")
_EXECUTION_MODES = {4460: "flush", 4463: "rtz", 5620: "rtp", 5621: "rtn", 5622: "alt"}
_INTELS_FUNCTION_MODES = re.compile(r'"VCFloatControl"=|!\{i32 (5822|5823|6080), ')
_NODE = re.compile(r"!\d+")
FLUSHING = ("preserve-sign", "positive-zero")
#: Each with the width of the floats that it is for.
ExecutionModes = frozenset[tuple[str, int]]


class Decorations(NamedTuple):
    rounding: str = ""
    saturates: bool = False


def decorations(module: Module, i: Instruction) -> Decorations:
    found = Decorations()
    listed = i.attachment("spirv.Decorations")
    for node in _NODE.findall(module.metadata.body(listed)) if listed else ():
        match module.metadata.integers(node):
            case [kind, mode] if kind == _FP_ROUNDING_MODE and mode in range(len(_ROUNDINGS)):
                found = found._replace(rounding=_ROUNDINGS[mode])
            case [kind] if kind == _SATURATED_CONVERSION:
                found = found._replace(saturates=True)
    return found


def execution_modes(side: Spelling, name: str) -> set[ExecutionModes]:
    """Those that a function may run under: of each kernel that reaches it, if any does."""
    metadata, of_kernel = side.module.metadata, dict[str, set[tuple[str, int]]]()
    listed = re.search(r"^!spirv\.ExecutionMode = (.*)", metadata.text, re.M)
    for node in _NODE.findall(listed[1]) if listed else ():
        match symbols_in(metadata.body(node)), metadata.integers(node):
            case [kernel], [mode, width] if mode in _EXECUTION_MODES:
                of_kernel.setdefault(kernel, set()).add((_EXECUTION_MODES[mode], width))
    if not of_kernel:
        return set()
    kernels = (f.name for f in side.module.functions if f.is_kernel or f.name in of_kernel)
    reaching = (k for k in kernels if any(x.name == name for x in side.needed_by(k)))
    return {frozenset(of_kernel.get(kernel, ())) for kernel in reaching}


class Denormals(NamedTuple):
    """As in `denormal-fp-math`. Results may be flushed, and operands must be."""

    results: str = "ieee"
    operands: str = "ieee"

    def then(self, stated: str) -> Denormals:
        results, _, operands = stated.partition(",")
        pairs = zip(self, (results, operands or results), strict=True)
        return Denormals(*(outer if own == "dynamic" else own for outer, own in pairs))


class Modes(NamedTuple):
    of_float: Denormals = Denormals()
    of_others: Denormals = Denormals()
    of_kernel: ExecutionModes = frozenset()

    @staticmethod
    def on_entry(side: Spelling, name: str) -> Modes:
        if _INTELS_FUNCTION_MODES.search(side.module.text):
            raise UnmodelledError("Intel's floating-point modes for a function are not modelled")
        modes, *others = execution_modes(side, name) or [frozenset()]
        if others:
            raise UnmodelledError("kernels with different floating-point modes call it")
        if any(mode == "alt" for mode, _ in modes):
            raise UnmodelledError("the alternative floating-point mode is not modelled")
        return Modes(of_kernel=modes)

    def within(self, attributes: Attributes, is_helper: bool) -> Modes:
        """A function that only the second module has runs as the code that it stands for did."""
        stated = dict(re.findall(r'"(denormal-fp-math.*?)"="(.*?)"', format_attributes(attributes)))
        general = stated.get("denormal-fp-math", "dynamic" if is_helper else "ieee")
        return self._replace(
            of_float=self.of_float.then(stated.get("denormal-fp-math-f32", general)),
            of_others=self.of_others.then(general),
        )

    def denormals(self, ty: FloatType) -> Denormals:
        if self.always_flushes(ty):
            return Denormals("preserve-sign", "preserve-sign")
        return self.of_float if ty is FLOAT else self.of_others

    def always_flushes(self, ty: FloatType) -> bool:
        return ("flush", ty.bits) in self.of_kernel

    def rounding(self, ty: FloatType) -> str:
        return next((mode for mode in _ROUNDINGS if (mode, ty.bits) in self.of_kernel), "")
