"""The spellings of a builtin: OpenCL C's, SPIR-V's, the C library's and the vendors'."""

from __future__ import annotations

import re
from collections.abc import Sequence

from legalize.ir.instructions import Call, Instruction, intrinsic_name
from legalize.ir.mangling import demangle, source_name, template_argument
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import BFLOAT, DOUBLE, FP128, HALF, X86_FP80, FloatType, Type, shaped_like
from legalize.target import opencl
from legalize.target.builtins import has_reserved_prefix, is_on_device
from legalize.target.opencl import OVERLOADS, callee_of, catalogue_entry
from legalize.target.overloads import fits

from ...lowering.runtime_library import MODES, can_supply, is_runtime_routine
from . import libm, vendor_names
from .common import UNORDERED_RELATIONS

_FROM_SPIRV = {
    "fclamp": "clamp",
    "fmax_common": "max",
    "fmin_common": "min",
    "Dot": "dot",
    "IsNan": "isnan",
    "IsInf": "isinf",
    "IsFinite": "isfinite",
    "IsNormal": "isnormal",
    "SignBitSet": "signbit",
    "Ordered": "isordered",
    "Unordered": "isunordered",
    "FOrdEqual": "isequal",
    "FUnordNotEqual": "isnotequal",
    "FOrdGreaterThan": "isgreater",
    "FOrdGreaterThanEqual": "isgreaterequal",
    "FOrdLessThan": "isless",
    "FOrdLessThanEqual": "islessequal",
    "FOrdNotEqual": "islessgreater",
    "LessOrGreater": "islessgreater",
}
#: The instructions that OpenCL C has no function for: our name, and the types.
_ONLY_IN_SPIRV = {
    **{name: (name.lower(), "F:FF") for name in ("FAdd", "FSub", "FMul", "FDiv")},
    **{name: (name, "U:FF") for name in UNORDERED_RELATIONS},
    "FRem": ("fmod", "F:FF"),
    "FMod": ("FMod", "F:FF"),
    "FNegate": ("fneg", "F:F"),
    "VectorTimesScalar": ("VectorTimesScalar", "F:Fs"),
}
_RESULT_SUFFIX = re.compile(r"_R[a-z]+\d*$")


def _in_opencls_formats(ty: Type) -> Type:
    return shaped_like(ty, DOUBLE) if ty.scalar in (BFLOAT, X86_FP80, FP128) else ty


def has_types(overloads: str, types: Sequence[Type]) -> bool:
    """As in the catalogue, where any other format may stand for `double`."""
    return fits(overloads, list(map(_in_opencls_formats, types)))


def _respelt(module: Module, function: Function) -> str:
    """The name that OpenCL C has for a function that is spelt another way; or else empty."""
    name = source_name(function.name)
    if name.startswith("__spirv_"):
        name = _RESULT_SUFFIX.sub("", name.removeprefix("__spirv_").removeprefix("ocl_"))
        name = _FROM_SPIRV.get(name, name)
        meanings = [_ONLY_IN_SPIRV.get(name, (name, OVERLOADS.get(name, "")))]
    else:
        meanings = vendor_names.meanings(name) or [libm.function_of(module, function) or ("", "")]
    types = [function.signature.result, *(a.type for a in function.signature.arguments)]
    return next((name for name, overloads in meanings if has_types(overloads, types)), "")


def is_defined_by_no_module(module: Module, function: Function) -> bool:
    """Whether no other module will define `function`, so that its types cannot change."""
    if function.is_declaration and function.name.startswith(vendor_names.LINKED):
        return bool(_respelt(module, function) or complex_format(function.name))
    return function.is_declaration and bool(
        intrinsic_name(function.name)
        or has_reserved_prefix(source_name(function.name))
        or (
            is_on_device(function, module.triple) and opencl.is_supplied_by_device(module, function)
        )
        or _respelt(module, function)
        or (is_runtime_routine(function.name) and not can_supply(function))
    )


def opencl_name(module: Module, call: Instruction) -> str:
    """What OpenCL C calls the builtin, if it has one of these types; or else empty."""
    callee = callee_of(module, call) if isinstance(call, Call) else None
    if not callee or not callee.is_declaration:
        return ""
    declared = [callee.signature.result, *(a.type for a in callee.signature.arguments)]
    if declared != [x.type for x in (call, *call.inputs)]:
        return ""
    builtin = catalogue_entry(module, callee)
    return builtin.name if builtin else _respelt(module, callee)


def complex_format(name: str) -> FloatType | None:
    """That of the parts, for `__muldc3` and its kin."""
    found = re.fullmatch("(?:__devicelib_)?__(?:mul|div)([hbsdxt])c3", name)
    form = MODES[found[1] + "f"] if found else None
    return form if isinstance(form, FloatType) else None


def pointed_to_floats(function: Function) -> list[Type]:
    """What only a builtin's name shows."""
    name, parameters = demangle(function.name) or (function.name, ())
    pointees = [x.core.value_type for x in parameters or () if x.kind == "pointer"]
    pointees.append(complex_format(name))
    if name == "__spirv_GroupAsyncCopy" and (element := template_argument(function.name)):
        pointees.append(element.scalar)
    halves = [HALF] if re.match(r"(__spirv_ocl_)?v(load|store)a?_half", name) else []
    return [*halves, *(ty for ty in pointees if isinstance(ty, FloatType))]
