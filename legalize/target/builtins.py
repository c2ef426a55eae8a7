"""Tells the functions that a device provides from those that another module defines."""

from __future__ import annotations

from ..ir.mangling import source_name
from ..ir.symbols import Function
from ..ir.values import has_attribute

_RESERVED = ("__spirv_", "__builtin_IB_", "__builtin_spirv_", "__ockl_", "__ocml_", "__nv_")
_OPENCL_FAMILIES = tuple(
    "get_global_ get_local_ get_group_ get_num_ get_enqueued_ get_sub_group_ get_image_ "
    "sub_group_ work_group_ intel_ async_work_group_ atomic_ atom_ vload vstore convert_ "
    "read_image write_image native_ half_ bitfield_".split()
)
_OPENCL_NAMES = frozenset(
    "abs abs_diff add_sat hadd rhadd clamp clz ctz mad_hi mad_sat max min mul_hi rotate sub_sat "
    "upsample popcount mad24 mul24 bit_reverse any all bitselect select shuffle shuffle2 prefetch "
    "nan dot dot_acc_sat isequal isnotequal isgreater isgreaterequal isless islessequal "
    "islessgreater isfinite isinf isnan isnormal isordered isunordered signbit acos acosh acospi "
    "asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign cos cosh cospi erf erfc "
    "exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod fract frexp hypot ilogb ldexp lgamma "
    "lgamma_r log log2 log10 log1p logb mad maxmag minmag modf nextafter pow pown powr remainder "
    "remquo rint rootn round rsqrt sin sincos sinh sinpi sqrt tan tanh tanpi tgamma trunc degrees "
    "mix radians step smoothstep sign cross distance length normalize".split()
)
#: Imports that become `printf` in the binary. The format of the second is not in constant memory.
PRINTF, RELAXED_PRINTF = "__igc_printf", "__igc_printf_relaxed"


def has_reserved_prefix(name: str) -> bool:
    return name.startswith(_RESERVED)


def is_on_device(function: Function, triple: str) -> bool:
    """On a host, `max` is anybody's function; only on a device is it OpenCL's."""
    return triple.startswith(("spir", "amdgcn", "nvptx")) or has_attribute(
        function.signature.prefix, "spir_func"
    )


def has_fixed_types(function: Function, triple: str) -> bool:
    """Whether the device fixes a declaration's types. This is part of the ABI, so it goes by the
    name alone; `spirv-prepare` has a catalogue that also reads the signature."""
    if not function.is_declaration:
        return False
    name = source_name(function.name)
    is_mangled = name != function.name
    is_opencl = name.startswith(_OPENCL_FAMILIES) or (is_mangled and name in _OPENCL_NAMES)
    return has_reserved_prefix(name) or (is_opencl and is_on_device(function, triple))
