"""What is known to come out right through the back end. Anything else is refused.

Tests in `tests/catalogue/` run each entry by value, on every type that it admits.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from legalize.ir.cfg import in_cycles
from legalize.ir.editing import users_of
from legalize.ir.instructions import Access, Alloca, AtomicUpdate, Call, Instruction
from legalize.ir.module import symbols_in
from legalize.ir.symbols import Function
from legalize.ir.types import I1, I32, VOID, FloatType, IntType, PointerType, Type, is_aggregate
from legalize.ir.values import Symbol
from legalize.support.diagnostics import UnsupportedError
from legalize.target.builtins import has_fixed_types
from legalize.target.profile import INTEL_CPU, POCL

from ..lowering.float_modes import MODES_OF_A_WIDTH
from .lowerings import atomics
from .reshaping.private_memory import is_only_accessed
from .table import CONSTANT, GENERIC, Device
from .type_limits import needs_extension, require_type

#: Says whether the entry admits an instruction, or raises `UnsupportedError` to say why not.
Entry = Callable[[Device, Any], bool]


def _types(i: Instruction) -> list[Type]:
    return [x.type for x in (i, *i.inputs) if x.type is not VOID]


def _is_integer(ty: Type) -> bool:
    return isinstance(ty.scalar, IntType) and ty.scalar is not I1


def _is_number(ty: Type) -> bool:
    return _is_integer(ty) or isinstance(ty.scalar, FloatType)


def _always(device: Device, i: Instruction) -> bool:
    return True


def _on_numbers(device: Device, i: Instruction) -> bool:
    return all(map(_is_number, _types(i)))


def _from_numbers(device: Device, i: Instruction) -> bool:
    """The result, or a later operand, may be a `bool`."""
    return _is_number(i.inputs[0].type)


def _not_of_an_aggregate(device: Device, i: Instruction) -> bool:
    return not is_aggregate(i.type)


def _with_a_32_bit_exponent(device: Device, i: Call) -> bool:
    return i.arguments[1].type is I32


def _pointer_cast(device: Device, i: Instruction) -> bool:
    return all(_is_integer(ty) or isinstance(ty, PointerType) for ty in _types(i))


def _space_cast(device: Device, i: Instruction) -> bool:
    old, new = (getattr(x.type, "space", None) for x in (i.operands[0], i))
    if CONSTANT in (old, new) or (GENERIC not in (old, new) and max(old or 0, new or 0) < GENERIC):
        hint = "cast to a generic pointer"
        if device.context.profile.serves(INTEL_CPU | POCL):
            hint += "; a CPU runtime may take it with --unsupported=keep"
        raise UnsupportedError(f"SPIR-V cannot cast from address space {old} to {new}", hint)
    return True


def _stack_memory(device: Device, i: Alloca) -> bool:
    if i.operands:
        needs_extension(device, "an array of variable length", "SPV_INTEL_variable_length_array")
    return True


def _stack_pointer(device: Device, i: Call) -> bool:
    needs_extension(device, "an array of variable length", "SPV_INTEL_variable_length_array")
    return True


def _require_one_word(device: Device, i: Access | AtomicUpdate) -> None:
    if not atomics.fits_a_word(device, i):
        raise UnsupportedError(
            f"an atomic {i.accessed} with an alignment of {i.align} does not lie within one word",
            hint="align it to its size, which is at most that of the widest legal integer",
        )


def _plain_access(device: Device, i: Access) -> bool:
    if i.ordering:
        _require_one_word(device, i)
        raise UnsupportedError(
            f"LLVM's SPIR-V back end writes an atomic {i.opcode} as a plain one",
            hint="have igc-legalize write the SPIR-V, with -o FILE.spv",
        )
    return True


def _atomic_update(device: Device, i: AtomicUpdate) -> bool:
    _require_one_word(device, i)
    return atomics.is_native(device, i)


def _may_be_variadic(device: Device, callee: Function) -> bool:
    return callee.name == "printf" or has_fixed_types(callee, device.context.module.triple)


def _matches(call: Call, callee: Function) -> bool:
    declared = [argument.type for argument in callee.signature.arguments]
    given = call.signature.parameters if call.signature else [x.type for x in call.arguments]
    return call.type is callee.signature.result and list(given) == declared


def _require_device_assembly(triple: str) -> None:
    if triple and not triple.startswith("spir"):
        raise UnsupportedError(
            f"this module is for {triple}, whose inline assembly cannot become SPIR-V",
            hint="compile it for spirv64, or keep the assembly out of the device's code",
        )


def _call(device: Device, i: Call) -> bool:
    callee = device.context.module.function(i.callee.name) if isinstance(i.callee, Symbol) else None
    if i.is_assembly:
        _require_device_assembly(device.context.module.triple)
        needs_extension(device, "inline assembly", "SPV_INTEL_inline_assembly")
    elif callee is None:
        needs_extension(device, "an indirect call", "SPV_INTEL_function_pointers")
    elif not _matches(i, callee):
        hint = "make the declaration agree with the definition"
        raise UnsupportedError(f"the call's types are not those of @{callee.name}", hint)
    if i.signature and i.signature.variadic and not (callee and _may_be_variadic(device, callee)):
        raise UnsupportedError("SPIR-V has no variadic calls", hint="pass a pointer to a struct")
    return True


_INTEGER_REDUCTIONS = "add mul and or xor umin umax smin smax".split()
_ENTRIES: list[tuple[Entry, str]] = [
    (_always, "br switch ret unreachable getelementptr insertvalue trap ubsantrap"),
    (_always, "and or xor icmp zext sext extractelement insertelement shufflevector"),
    (_always, "memcpy lifetime.start lifetime.end assume expect fence"),
    (_not_of_an_aggregate, "phi select freeze extractvalue"),
    (_on_numbers, "add sub mul udiv sdiv urem srem shl lshr ashr bitcast"),
    (_on_numbers, "fadd fsub fmul fdiv frem fneg fptrunc fpext fptoui fptosi uitofp sitofp"),
    (_on_numbers, "smin smax umin umax uadd.sat sadd.sat usub.sat ssub.sat scmp ucmp ctpop bswap"),
    (
        _on_numbers,
        "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 log log2 log10 pow",
    ),
    (_on_numbers, "fabs copysign floor ceil llvm.trunc rint nearbyint round roundeven"),
    (_on_numbers, "minnum maxnum fma fmuladd fptoui.sat fptosi.sat arithmetic.fence"),
    (_on_numbers, " ".join("vector.reduce." + name for name in _INTEGER_REDUCTIONS)),
    (_from_numbers, "trunc fcmp is.fpclass abs ctlz cttz"),
    (_with_a_32_bit_exponent, "powi"),
    (_pointer_cast, "ptrtoint inttoptr"),
    (_space_cast, "addrspacecast"),
    (_stack_memory, "alloca"),
    (_stack_pointer, "stacksave stackrestore"),
    (_plain_access, "load store"),
    (_atomic_update, "atomicrmw cmpxchg"),
    (_call, "call"),
]
CATALOGUE = {name: entry for entry, names in _ENTRIES for name in names.split()}

#: By the start of the operation's name.
_HINTS = {
    "va_": "SPIR-V has no variadic functions; pass a pointer to a struct",
    "masked.": "put lower-gather-scatter ahead of spirv-prepare",
    "matrix.": "run LLVM's lower-matrix-intrinsics first",
    "vp.": "use the plain operation and a select",
    "experimental.constrained.": "a device rounds to nearest, except in convert_ functions",
    "fptrunc.round": "OpenCL's convert_ functions take a rounding mode",
    "indirectbr": "use a switch",
}


def require_known(device: Device, i: Instruction) -> None:
    """Raises `UnsupportedError`."""
    for ty in i.mentioned_types():
        require_type(device, ty)
    module, is_call = device.context.module, isinstance(i, Call)
    for operand in i.inputs:
        if isinstance(operand, Symbol) and module.function(operand.name):
            needs_extension(device, "a function's address", "SPV_INTEL_function_pointers")
        elif operand.ref.startswith("blockaddress"):
            raise UnsupportedError("SPIR-V has no addresses of blocks", hint="use a switch")
    if device.is_decorated(i) and "onvert" not in (i.callee_name if isinstance(i, Call) else ""):
        # OpenCL has rounding modes only for conversions, and its runtimes ignore any other.
        needs_extension(device, "this rounding or saturation", "SPV_INTEL_float_controls2")
    entry = CATALOGUE.get(i.operation)
    # The back end's own intrinsics are written for it, as builtins are.
    if i.operation.startswith("spv.") or (entry and entry(device, i)):
        return
    name = (
        "llvm." + i.operation.removeprefix("llvm.")
        if is_call and i.opcode != i.operation
        else i.operation
    )
    if entry:
        listed = ", ".join(dict.fromkeys(map(str, _types(i))))
        raise UnsupportedError(f"{name} on {listed} cannot be written as SPIR-V", "use other types")
    hints = (hint for start, hint in _HINTS.items() if i.operation.startswith(start))
    raise UnsupportedError(
        f"{name} cannot be written as SPIR-V", next(hints, "keep it out of the device's code")
    )


def _require_known_modes(device: Device, kernel: Function) -> None:
    metadata = device.context.module.metadata
    for node in metadata.named("spirv.ExecutionMode"):
        number = next(iter(metadata.integers(node)), None)
        if number in MODES_OF_A_WIDTH and kernel.name in symbols_in(metadata.body(node)):
            needs_extension(device, "a mode for rounding or subnormals", MODES_OF_A_WIDTH[number])


def require_known_function(device: Device, function: Function) -> None:
    """What no single instruction shows. Raises `UnsupportedError`."""
    signature = function.signature
    if signature.variadic:
        raise UnsupportedError("SPIR-V has no variadic functions", "pass a pointer to a struct")
    for ty in (signature.result, *(argument.type for argument in signature.arguments)):
        require_type(device, ty)
    if function.is_kernel:
        _require_known_modes(device, function)
    if any(i.operation == "stackrestore" for i in function.instructions()):
        return
    slots = [
        (block, i)
        for block in function.blocks[1:]
        for i in block.instructions
        if i.opcode == "alloca" and not i.operands
    ]
    if not slots:
        return
    looping = in_cycles({block: block.successors for block in function.blocks})
    users = users_of(function.instructions())
    for block, slot in slots:
        if block in looping and not is_only_accessed(slot, users):
            refusal = UnsupportedError(
                "this would take new memory in each turn of a loop, which SPIR-V cannot",
                hint="move it out of the loop",
            )
            refusal.instruction = slot
            raise refusal
