"""Math intrinsics as calls to the library that a newer LLVM's back end would call."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type, mangle
from legalize.ir.types import FLOAT, Type, shaped_like
from legalize.ir.values import Value, splat_constant
from legalize.support.diagnostics import UnsupportedError

from ..lowering.builder import RuleBuilder
from ..lowering.floats import for_each_lane

_C_SUFFIXES = {"float": "f", "double": "", "x86_fp80": "l"}
_WITHOUT_A_LIBRARY = ("amdgcn", "r600", "nvptx", "dxil", "bpf")
_HINT = "call a math library in the source, or pass a later --llvm-version"


def _call(b: RuleBuilder, name: str, ty: Type, *operands: Value) -> Value:
    module = b.helpers.module
    if ty.bits < FLOAT.bits:
        return b.fptrunc(_call(b, name, FLOAT, *(b.fpext(x, FLOAT) for x in operands)), ty)
    if module.triple.startswith(_WITHOUT_A_LIBRARY) or ty.text not in _C_SUFFIXES:
        raise UnsupportedError(
            f"this LLVM lacks llvm.{name}, and no library call is known for {ty} on this target",
            _HINT,
        )
    if module.triple.startswith("spir"):
        symbol, convention = mangle(name, [c_type(ty)] * len(operands)), "spir_func"
    else:
        symbol, convention = name + _C_SUFFIXES[ty.text], ""
    callee = module.declare(symbol, ty, [ty] * len(operands), convention, "nounwind")
    if callee.name != symbol or callee.text.startswith("define"):
        raise UnsupportedError(
            f"llvm.{name} would call @{symbol}, which is the module's own", _HINT
        )
    return b.call(callee, *operands)


def library_call(b: RuleBuilder, call: Call) -> Value:
    return for_each_lane(b, call, lambda b, ty, *operands: _call(b, call.operation, ty, *operands))


def power_of_ten(b: RuleBuilder, call: Call) -> Value:
    """Not every C library has `exp10`. OpenCL has, and it is more exact than its `pow`."""
    if b.helpers.module.triple.startswith(("spir", *_WITHOUT_A_LIBRARY)):
        return library_call(b, call)
    ty, x = call.type, call.arguments[0]
    if ty.scalar.bits >= FLOAT.bits:
        return b.intrinsic("pow", ty, splat_constant(ty, 10), x)
    wide = shaped_like(ty, FLOAT)
    return b.fptrunc(b.intrinsic("pow", wide, splat_constant(wide, 10), b.fpext(x, wide)), ty)


def sine_and_cosine(b: RuleBuilder, call: Call) -> Value:
    x = b.freeze(call.arguments[0])
    return b.aggregate(call.type, [b.intrinsic(name, x.type, x) for name in ("sin", "cos")])
