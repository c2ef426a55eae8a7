"""Every builtin of OpenCL C, with its overloads in the notation of `overloads`.

Each is right through the back end once the lowerings of `spirv-prepare` have run, or that pass
refuses it. `tests/catalogue` runs them by value, except for those in `UNTESTED`.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..ir.instructions import Call
from ..ir.mangling import UNKNOWN, CType, demangle, source_name
from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import Type
from ..ir.values import Symbol
from .builtins import PRINTF, has_fixed_types, is_on_device
from .overloads import fits


def names(*choices: str) -> list[str]:
    """Every name that takes one word from each of `choices`, where "-" is the empty word."""
    words = ([word.strip("-") for word in choice.split()] for choice in choices)
    return list(map("".join, product(*words)))


def _family(overloads: dict[str, str | list[str]]) -> dict[str, str]:
    return {
        name: signature
        for signature, listed in overloads.items()
        for name in (listed.split() if isinstance(listed, str) else listed)
    }


_WIDTHS, _ROUNDINGS = "2 3 4 8 16", "- _rte _rtz _rtp _rtn"
_FAST_UNARY = "cos exp exp2 exp10 log log2 log10 recip rsqrt sin sqrt tan"
_SCANS = "reduce_ scan_inclusive_ scan_exclusive_"

MATH = _family(
    {
        "F:F": "acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf "
        "erfc exp exp2 exp10 expm1 fabs floor lgamma log log2 log10 log1p logb rint round rsqrt "
        "sin sinh sinpi sqrt tan tanh tanpi tgamma trunc".split()
        + names("native_ half_", _FAST_UNARY),
        "F:FF": "atan2 atan2pi copysign fdim fmod hypot maxmag minmag nextafter pow powr "
        "remainder native_divide native_powr half_divide half_powr",
        "F:FS": "fmax fmin",
        "F:FFF": "fma mad",
        "F:FN": "pown rootn",
        "F:FN F:Fn": "ldexp",
        "N:F": "ilogb",
        "F:U": "nan",
        "F:Fp": "fract frexp lgamma_r modf sincos",
        "F:FFp": "remquo",
    }
)
COMMON = _family(
    {
        "F:F": "degrees radians sign normalize fast_normalize",
        "G:GS": "max min",
        "G:GSS": "clamp",
        "F:FFS": "mix",
        "F:SF": "step",
        "F:SSF": "smoothstep",
        "F:FF": "cross",
        "s:F": "length fast_length",
        "s:FF": "distance fast_distance",
        "s:FF n:bb": "dot",
        "G:xU": "shuffle",
        "G:xxU": "shuffle2",
    }
)
PACKED_DOTS = names("dot dot_acc_sat", "_4x8packed_", "ss_int su_int us_int uu_uint")
INTEGERS = _family(
    {
        "G:G": "abs",
        "I:I": "clz ctz popcount bit_reverse",
        "I:II": "abs_diff add_sat hadd rhadd mul_hi rotate sub_sat mul24",
        "I:III": "mad_hi mad_sat mad24",
        "U:II": "upsample",
        "I:Inn": "bitfield_extract_signed bitfield_extract_unsigned",
        "I:IInn": "bitfield_insert",
        "n:bbn": "dot_acc_sat",
        "n:nn n:nnn": PACKED_DOTS,
    }
)
RELATIONALS = _family(
    {
        "U:F": "isfinite isinf isnan isnormal signbit",
        "U:FF": "isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater "
        "isordered isunordered",
        "z:I": "any all",
        "G:GGG": "bitselect",
        "G:GGU": "select",
    }
)
CONVERSIONS = _family(
    {
        "L:F L:I": [
            *names("convert_", "- u", "char short int long", "- " + _WIDTHS, "- _sat", _ROUNDINGS),
            *names("convert_", "half float double", "- " + _WIDTHS, _ROUNDINGS),
        ]
    }
)
_BFLOAT_LANES = ["", *_WIDTHS.split()]
TO_BFLOAT = [f"intel_convert_bfloat16{n}_as_ushort{n}" for n in _BFLOAT_LANES]
FROM_BFLOAT = [f"intel_convert_as_bfloat16{n}_float{n}" for n in _BFLOAT_LANES]
BFLOATS = _family({"U:F": TO_BFLOAT, "F:U": FROM_BFLOAT})
LOADS = names("vload", _WIDTHS) + names("vload vloada", "_half", "- " + _WIDTHS)
STORES = names("vstore", _WIDTHS) + names("vstore vstorea", "_half", "- " + _WIDTHS, _ROUNDINGS)
MEMORY = _family(
    {
        "G:zp": LOADS,
        "v:Gzp": STORES,
        "o:ppzo": "async_work_group_copy",
        "o:ppzzo": "async_work_group_strided_copy",
        "v:np": "wait_group_events",
        "v:pz": "prefetch",
        "p:p": "to_global to_local to_private __to_global __to_local __to_private",
        "n:p": "get_fence",
        "_:p": "printf",
    }
)
_UPDATES = "add sub and or xor min max"
ATOMICS = _family(
    {
        "s:pG": [
            *names("atom_ atomic_", _UPDATES + " xchg"),
            *names("atomic_fetch_", _UPDATES),
            "atomic_exchange",
        ],
        "s:pGn s:pGnn": [
            *names("atomic_fetch_", _UPDATES, "_explicit"),
            "atomic_exchange_explicit",
        ],
        "z:p": [*names("atom_ atomic_", "inc dec"), "atomic_flag_test_and_set"],
        "s:pII": "atom_cmpxchg atomic_cmpxchg",
        "x:p": "atomic_load",
        "x:pn x:pnn": "atomic_load_explicit",
        "v:px": "atomic_init atomic_store",
        "v:pxn v:pxnn": "atomic_store_explicit",
        "z:ppx": names("atomic_compare_exchange_", "strong weak"),
        "z:ppxnn z:ppxnnn": names("atomic_compare_exchange_", "strong weak", "_explicit"),
        "z:pn z:pnn": "atomic_flag_test_and_set_explicit",
        "v:p": "atomic_flag_clear",
        "v:pn v:pnn": "atomic_flag_clear_explicit",
    }
)
BARRIERS = _family(
    {
        "v:n": "mem_fence read_mem_fence write_mem_fence",
        "v:n v:nn": "barrier work_group_barrier sub_group_barrier",
        "v:nnn": "atomic_work_item_fence",
    }
)
WORK_ITEMS = _family(
    {
        "z:z": "get_global_id get_global_size get_global_offset get_local_id get_local_size "
        "get_enqueued_local_size get_group_id get_num_groups",
        "z:": "get_work_dim get_global_linear_id get_local_linear_id get_sub_group_size "
        "get_max_sub_group_size get_num_sub_groups get_enqueued_num_sub_groups get_sub_group_id "
        "get_sub_group_local_id",
    }
)
GROUPS = _family(
    {
        "z:z": names("work_group_ sub_group_", "all any"),
        "G:G": names("work_group_ sub_group_", _SCANS, "add min max"),
        "G:Gz": "sub_group_broadcast",
        "G:Gz G:Gzz G:Gzzz": "work_group_broadcast",
    }
)
_REDUCTIONS = "add mul min max and or xor logical_and logical_or logical_xor"
#: These need SPIR-V 1.3.
NON_UNIFORM = _family(
    {
        "z:": "sub_group_elect",
        "x:": names("get_sub_group_", "eq ge gt le lt", "_mask"),
        "z:z": "sub_group_non_uniform_all sub_group_non_uniform_any",
        "z:x": [
            "sub_group_non_uniform_all_equal",
            "sub_group_inverse_ballot",
            *names(
                "sub_group_ballot_", "bit_count inclusive_scan exclusive_scan find_lsb find_msb"
            ),
        ],
        "x:z": "sub_group_ballot",
        "z:xn": "sub_group_ballot_bit_extract",
        "G:G": ["sub_group_broadcast_first", *names("sub_group_non_uniform_", _SCANS, _REDUCTIONS)],
        "G:Gn": [
            "sub_group_non_uniform_broadcast",
            "sub_group_rotate",
            *names("sub_group_shuffle", "- _xor _up _down"),
            *names("sub_group_clustered_reduce_", _REDUCTIONS),
        ],
        "G:Gnn": "sub_group_clustered_rotate",
    }
)
IMAGE_READS, IMAGE_WRITES = names("read_image", "f i ui h"), names("write_image", "f i ui h")
IMAGES = _family(
    {
        "x:ox x:o_x x:ooxx x:ooxxx": IMAGE_READS,
        "v:oxx v:oxnx": IMAGE_WRITES,
        "x:o": names(
            "get_image_",
            "width height depth dim array_size channel_data_type channel_order num_samples "
            "num_mip_levels",
        ),
        "o:n": "__translate_sampler_initializer",
    }
)
_TESTED = (MATH, COMMON, INTEGERS, RELATIONALS, CONVERSIONS, BFLOATS, MEMORY, ATOMICS, BARRIERS)
_TESTED_IN_GROUPS = (WORK_ITEMS, GROUPS, NON_UNIFORM, IMAGES)
OVERLOADS = {name: s for family in _TESTED + _TESTED_IN_GROUPS for name, s in family.items()}

#: Pipes, device-side enqueue and extensions. They go to the back end as they are.
UNTESTED = frozenset(
    [
        *names("__", "read write", "_pipe_", "2 4 2_bl 4_bl"),
        *names("__ __work_group_ __sub_group_", "reserve commit", "_read_pipe _write_pipe"),
        *names("__get_pipe_", "num max", "_packets_", "ro wo"),
        *names("__enqueue_kernel_", "basic basic_events varargs events_varargs"),
        *names(
            "__get_kernel_",
            "work_group_size preferred_work_group_size_multiple sub_group_count_for_ndrange "
            "max_sub_group_size_for_ndrange",
            "_impl",
        ),
        *"is_valid_reserve_id enqueue_marker retain_event release_event create_user_event".split(),
        *"is_valid_event set_user_event_status capture_event_profiling_info".split(),
        *"get_default_queue ndrange_1D ndrange_2D ndrange_3D".split(),
        *names("clock_read_", "- hilo_", "device work_group sub_group"),
        *names("work_group_", _SCANS, "mul and or xor logical_and logical_or logical_xor"),
    ]
)
_VENDORS = ("intel_", "amd_", "arm_", "__spirv_", "__builtin_", "__devicelib_", "__hlsl_", PRINTF)
#: Without mangling, `step` or `select` is anybody's function, but these can mean only one thing.
_UNMANGLED = frozenset(
    [
        *MATH,
        *BARRIERS,
        "printf",
        "isnan",
        "isinf",
        "isfinite",
        "signbit",
        "popcount",
        "clz",
        "ctz",
        "bitselect",
    ]
)
_ENUMS = ("memory_order", "memory_scope")


class Builtin(NamedTuple):
    name: str
    #: As far as the symbol tells them.
    parameters: tuple[CType, ...]

    def parameter(self, at: int) -> CType:
        return self.parameters[at] if at < len(self.parameters) else UNKNOWN


def _is_class(ty: CType) -> bool:
    core = ty.core
    return core.kind == "named" and not core.text.startswith("ocl_") and core.text not in _ENUMS


@lru_cache(maxsize=4096)
def _overload(symbol: str, *types: Type) -> Builtin | None:
    name, parameters = demangle(symbol) or (symbol, ())
    if parameters is None or any(map(_is_class, parameters)):
        return None
    is_printf = name == "printf"  # whose other parameters are anything
    return (
        Builtin(name, parameters)
        if fits(OVERLOADS[name], types[: 2 if is_printf else None])
        else None
    )


def _declared_types(function: Function) -> list[Type]:
    return [function.signature.result, *(a.type for a in function.signature.arguments)]


def catalogue_entry(module: Module, function: Function) -> Builtin | None:
    """The entry that `function` is. A user may overload a builtin's name, or define it."""
    symbol, name = function.name, source_name(function.name)
    if name not in OVERLOADS or not function.is_declaration:
        return None
    is_claimed = name != symbol or name in _UNMANGLED or name.startswith("__")
    if is_on_device(function, module.triple) and (
        is_claimed or has_fixed_types(function, module.triple)
    ):
        return _overload(symbol, *_declared_types(function))
    return None


def callee_of(module: Module, call: Call) -> Function | None:
    return module.function(call.callee.name) if isinstance(call.callee, Symbol) else None


def called_entry(module: Module, call: Call) -> Builtin | None:
    """None too if the call disagrees with the declaration."""
    callee = callee_of(module, call)
    if not callee or not (builtin := catalogue_entry(module, callee)):
        return None
    declared, given = _declared_types(callee), [x.type for x in (call, *call.arguments)]
    fixed = len(declared) if callee.signature.variadic else None
    return builtin if given[:fixed] == declared else None


def is_supplied_by_device(module: Module, function: Function) -> bool:
    """Whether the back end or the device supplies `function`, rather than another module."""
    name = source_name(function.name)
    is_let_through = function.is_declaration and (name in UNTESTED or name.startswith(_VENDORS))
    return is_let_through or catalogue_entry(module, function) is not None
