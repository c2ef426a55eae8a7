"""Builtins that take a pointer, whose pointee SPIR-V states and LLVM's IR does not."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.instructions import Call, GetElementPtr
from legalize.ir.mangling import CType, c_type, demangle, pointer_to
from legalize.ir.types import (
    DOUBLE,
    HALF,
    I8,
    I32,
    I64,
    PointerType,
    Type,
    VectorType,
    array_type,
    pointer_type,
    shaped_like,
)
from legalize.ir.values import ConstantInt, Value, constant, zero
from legalize.support.diagnostics import UnsupportedError
from legalize.target.opencl import LOADS, STORES, names
from legalize.target.profile import BACK_END, IGC
from legalize.target.spirv_numbers import StorageClass
from legalize.target.spirv_spellings import ROUNDINGS

from ..table import GENERIC, GLOBAL, LOCAL, PRIVATE, Device, DeviceBuilder, Table
from .calls import (
    call_again,
    call_builtin,
    calls,
    instruction_of,
    name_of,
    parameters_of,
    pointing_to,
    spells,
)

table = Table()

_COPIES = ["async_work_group_copy", "async_work_group_strided_copy"]
_SPELT_COPIES = ["__spirv_GroupAsyncCopy", "__spirv_ocl_prefetch"]
_GIVE_INTEGERS, _GIVE_FLOATS = ["frexp", "lgamma_r", "remquo"], ["fract", "modf", "sincos"]
#: For each cast, the address space and SPIR-V's storage class.
_CASTS = {
    "global": (GLOBAL, StorageClass.CrossWorkgroup),
    "local": (LOCAL, StorageClass.Workgroup),
    "private": (PRIVATE, StorageClass.Function),
}
_LOCAL_FENCE, _GLOBAL_FENCE = 1, 2


def _call_with_pointer(
    b: DeviceBuilder, name: str, result: Type, pointee: Type, arguments: Sequence[Value]
) -> Value:
    parameters = [
        pointer_to(c_type(pointee), x.type.space)
        if isinstance(x.type, PointerType)
        else c_type(x.type)
        for x in arguments
    ]
    return call_builtin(b, name, parameters, result, *arguments)


def _in_the_extended_set(overloads: dict[str, str]) -> dict[str, str]:
    return {types: " ".join(names("ocl_", listed)) for types, listed in overloads.items()}


_SPELT_ACCESSES = _in_the_extended_set(
    {
        "G:zp": "vload_half",
        "G:zpn": "vloadn vload_halfn vloada_halfn",
        "v:Gzp": "vstoren vstore_half vstore_halfn vstorea_halfn",
        "v:Gzpn": "vstore_half_r vstore_halfn_r vstorea_halfn_r",
    }
)


@table.lowers("call", when=spells(_SPELT_ACCESSES), needed_by=BACK_END)
def access_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end writes an id in place of the rounding mode, and OpenCL's names have lowerings
    of their own."""
    name, arguments = instruction_of(call).removeprefix("ocl_"), call.arguments
    is_load, rounding = "load" in name, ""
    moved = call.type if is_load else arguments[0].type
    if name.endswith("_r"):
        mode = arguments[-1]
        if not isinstance(mode, ConstantInt) or mode.value >= len(ROUNDINGS):
            raise UnsupportedError(f"{mode.ref} is no rounding mode", "use a constant from 0 to 3")
        rounding = "_" + ROUNDINGS[mode.value]
    lanes = str(moved.count) if isinstance(moved, VectorType) else ""
    name = name.removesuffix("_r").removesuffix("n") + lanes + rounding
    pointee = HALF if "half" in name else moved.scalar
    return _call_with_pointer(b, name, call.type, pointee, arguments[: 2 if is_load else 3])


_SPELT_SECOND_RESULTS = _in_the_extended_set(
    {"F:Fp": "fract frexp lgamma_r modf sincos", "F:FFp": "remquo"}
)


@table.lowers("call", when=spells(_SPELT_SECOND_RESULTS), needed_by=BACK_END)
def second_result_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end takes the pointee from the mangling, which need not give it."""
    name = instruction_of(call).removeprefix("ocl_")
    pointee = shaped_like(call.type, I32) if name in _GIVE_INTEGERS else call.type
    return _call_with_pointer(b, name, call.type, pointee, call.arguments)


@table.lowers("call", when=calls(["vloada_half3"]), needed_by=BACK_END)
def load_three_of_four_halves(b: DeviceBuilder, call: Call) -> Value:
    """The back end writes `vload_halfn`, whose stride is three."""
    offset, pointer = call.arguments
    row = b.element_pointer(array_type(4, HALF), pointer, offset)
    parameters = parameters_of(b, call)
    return call_builtin(b, "vload_half3", parameters, call.type, zero(offset.type), row)


def _stores_long_lanes(call: Call) -> bool:
    return call.arguments[0].type.scalar in (I64, DOUBLE)


@table.lowers("call", when=calls(["vstore3"], _stores_long_lanes), needed_by=IGC)
def store_three_long_lanes(b: DeviceBuilder, call: Call) -> None:
    """IGC aborts for dg2 when `vstoren` gets three 64-bit lanes that were loaded together."""
    vector, offset, pointer = call.arguments
    lane = vector.type.scalar
    row = b.element_pointer(array_type(3, lane), pointer, offset)
    for at in range(3):
        b.store(b.extract_element(vector, at), b.element_pointer(lane, row, constant(I32, at)), 8)


@table.lowers("call", when=calls(["async_work_group_copy"]), needed_by=BACK_END)
def copy_with_a_stride_of_one(b: DeviceBuilder, call: Call) -> Value:
    """The back end's own stride has 32 bits, whatever the size of a pointer."""
    to, source, count, event = call.arguments
    parameters = parameters_of(b, call)
    parameters.insert(2, parameters[2])
    arguments = [to, source, count, constant(count.type, 1), event]
    return call_builtin(b, "async_work_group_strided_copy", parameters, call.type, *arguments)


def named_pointee(call: Call) -> Type | None:
    """What the first pointer points to, if the mangled name says so."""
    _, parameters = demangle(call.callee_name) or ("", ())
    return next((x.value_type for x in parameters or () if x.kind == "pointer"), None)


def _pointee(call: Call) -> Type | None:
    """What each pointer argument must point to; None if the name does not say."""
    name = name_of(call)
    if name == "printf":
        return I8
    if name in _GIVE_INTEGERS:
        return shaped_like(call.type, I32)
    if name in _GIVE_FLOATS:
        return call.type
    if name in (*_COPIES, *_SPELT_COPIES, "prefetch"):
        return named_pointee(call)
    if name.partition("_")[2].startswith("half"):
        return HALF
    return (call if name in LOADS else call.arguments[0]).type.scalar


def _is_mistyped(value: Value, pointee: Type | None) -> bool:
    is_stated = (
        isinstance(value, GetElementPtr) and value.indexed is pointee and len(value.operands) == 2
    )
    return pointee is not None and isinstance(value.type, PointerType) and not is_stated


def _has_mistyped_pointer(call: Call) -> bool:
    pointee = _pointee(call)
    return any(_is_mistyped(x, pointee) for x in _data(call))


def _data(call: Call) -> list[Value]:
    """The arguments but for an event, which is a pointer in older IR."""
    return call.arguments[:-1] if name_of(call) in (*_COPIES, *_SPELT_COPIES) else call.arguments


_TAKE_POINTERS = [*LOADS, *STORES, *_COPIES, *_GIVE_INTEGERS, *_GIVE_FLOATS, "prefetch", "printf"]
_calls_with_pointer = calls(_TAKE_POINTERS)
_spells_with_pointer = spells({"o:nppzzo": "GroupAsyncCopy", "v:pz": "ocl_prefetch"})


def _needs_a_pointee(device: Device, call: Call) -> bool:
    takes_one = _calls_with_pointer(device, call) or _spells_with_pointer(device, call)
    return takes_one and _has_mistyped_pointer(call)


@table.lowers("call", when=_needs_a_pointee, needed_by=BACK_END)
def state_the_pointee(b: DeviceBuilder, call: Call) -> Value:
    """The back end passes a variable with the type of the whole array or struct."""
    pointee, arguments = _pointee(call), call.arguments
    assert pointee
    for at, x in enumerate(_data(call)):
        if _is_mistyped(x, pointee):
            arguments[at] = pointing_to(b, pointee, x)
    return call_again(b, call, arguments)


def _cast(b: DeviceBuilder, pointer: Value, to: str) -> Value:
    space, storage_class = _CASTS[to]
    name = f"__spirv_GenericCastToPtrExplicit_To{to.capitalize()}"
    parameters = [pointer_to(CType("basic", "c"), GENERIC), c_type(I32)]
    if pointer.type is not pointer_type(GENERIC):
        pointer = b.addrspacecast(pointer, pointer_type(GENERIC))
    arguments = pointing_to(b, I8, pointer), constant(I32, storage_class)
    return call_builtin(b, name, parameters, pointer_type(space), *arguments)


@table.lowers("call", when=calls(names("to_ __to_", " ".join(_CASTS))), needed_by=BACK_END)
def cast_from_generic(b: DeviceBuilder, call: Call) -> Value:
    """The back end does not know clang's names for these, and leaves a call to nothing."""
    return _cast(b, call.arguments[0], name_of(call).rpartition("_")[2])


@table.lowers("call", when=calls(["get_fence"]), needed_by=BACK_END)
def fence_by_address_space(b: DeviceBuilder, call: Call) -> Value:
    """The back end leaves a call to nothing. Any fence serves private memory."""
    local = _cast(b, call.arguments[0], "local")
    return b.select(
        b.icmp("ne", local, zero(local.type)), constant(I32, _LOCAL_FENCE), _GLOBAL_FENCE
    )
