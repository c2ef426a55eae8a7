"""Atomics. A device has them on integers of 32 and 64 bits; the rest are loops on those."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from legalize.ir.builder import Builder
from legalize.ir.instructions import (
    Access,
    AtomicUpdate,
    Fence,
    Instruction,
)
from legalize.ir.mangling import c_type, pointer_to
from legalize.ir.types import (
    DOUBLE,
    FLOAT,
    I8,
    I32,
    I64,
    VOID,
    IntType,
    PointerType,
    Type,
    int_type,
    pointer_type,
)
from legalize.ir.values import (
    Value,
    constant,
)
from legalize.target.profile import BACK_END, DRIVERS, IGC, INTEL_CPU
from legalize.target.spirv_numbers import MemorySemantics, Scope

from ...lowering.builder import RuleBuilder
from ...lowering.routines import routine
from ..builtins.calls import call_builtin
from ..table import CONSTANT, Device, DeviceBuilder, Table

table = Table()

#: The updates that SPIR-V has for integers.
NATIVE_UPDATES = frozenset("xchg add sub and or xor min max umin umax cmpxchg".split())
#: For floats, with the extension that each needs.
_FLOAT_UPDATES = {
    "fadd": "SPV_EXT_shader_atomic_float_add",
    "fmin": "SPV_EXT_shader_atomic_float_min_max",
    "fmax": "SPV_EXT_shader_atomic_float_min_max",
}
#: A scope that is not known is taken to be the widest.
SCOPES = {
    "device": Scope.Device,
    "workgroup": Scope.Workgroup,
    "subgroup": Scope.Subgroup,
    "singlethread": Scope.Workgroup,  # OpenCL has `Invocation` only for fences of images
}
SEMANTICS = {
    "acquire": MemorySemantics.Acquire,
    "release": MemorySemantics.Release,
    "acq_rel": MemorySemantics.AcquireRelease,
    "seq_cst": MemorySemantics.SequentiallyConsistent,
}
_LOCAL_AND_GLOBAL_MEMORY = MemorySemantics.WorkgroupMemory | MemorySemantics.CrossWorkgroupMemory


def _by_intrinsic(name: str) -> Callable[..., Value]:
    return lambda b, old, x: b.intrinsic(name, x.type, old, x)


def _decrement(b: Builder, old: Value, limit: Value) -> Value:
    wraps = b.or_(b.icmp("eq", old, 0), b.icmp("ugt", old, limit))
    return b.select(wraps, limit, b.sub(old, 1))


_UPDATES: dict[str, Callable[..., Value]] = {
    "xchg": lambda b, old, x: x,
    "cmpxchg": lambda b, old, expected, x: b.select(b.icmp("eq", old, expected), x, old),
    "add": Builder.add,
    "sub": Builder.sub,
    "and": Builder.and_,
    "or": Builder.or_,
    "xor": Builder.xor,
    "nand": lambda b, old, x: b.not_(b.and_(old, x)),
    "min": _by_intrinsic("smin"),
    "max": _by_intrinsic("smax"),
    "umin": _by_intrinsic("umin"),
    "umax": _by_intrinsic("umax"),
    "uinc_wrap": lambda b, old, x: b.select(b.icmp("ult", old, x), b.add(old, 1), 0),
    "udec_wrap": _decrement,
    "usub_cond": lambda b, old, x: b.select(b.icmp("uge", old, x), b.sub(old, x), old),
    "usub_sat": _by_intrinsic("usub.sat"),
    "fadd": Builder.fadd,
    "fsub": Builder.fsub,
    "fmin": _by_intrinsic("minnum"),
    "fmax": _by_intrinsic("maxnum"),
    "fminimum": _by_intrinsic("minimum"),
    "fmaximum": _by_intrinsic("maximum"),
}


def fits_a_word(device: Device, i: Access | AtomicUpdate) -> bool:
    """An access that is less aligned than it is long could straddle two."""
    bits = device.context.module.layout.bits(i.accessed)
    return bits in device.context.target.widths and i.align * 8 >= bits


def is_native(device: Device, i: AtomicUpdate) -> bool:
    if i.accessed in (FLOAT, DOUBLE):
        return i.update in _FLOAT_UPDATES and device.allows(_FLOAT_UPDATES[i.update])
    return i.accessed in (I32, I64) and i.update in NATIVE_UPDATES


def _as_integer(b: RuleBuilder, x: Value) -> Value:
    ty = int_type(b.layout.bits(x.type))
    return b.ptrtoint(x, ty) if isinstance(x.type, PointerType) else b.bitcast(x, ty)


def _from_integer(b: Builder, x: Value, ty: Type) -> Value:
    return b.inttoptr(x, ty) if isinstance(ty, PointerType) else b.bitcast(x, ty)


def _enclosing_word(b: RuleBuilder, pointer: Value, ty: Type, align: int) -> tuple[Value, Value]:
    """The address of the word that holds a `ty`, and the place of its lowest bit."""
    word = int_type(max(b.layout.bits(ty), 32))
    if align >= 4:
        return pointer, constant(word, 0)
    misalignment = b.and_(b.ptrtoint(pointer, I32), 3)
    return b.element_pointer(I8, pointer, b.neg(misalignment)), b.shl(misalignment, 3)


def _field(b: RuleBuilder, word: Value, shift: Value, ty: Type) -> Value:
    return _from_integer(b, b.trunc(b.lshr(word, shift), int_type(b.layout.bits(ty))), ty)


def strongest(orderings: Sequence[str]) -> str:
    """One ordering that gives what all of them do."""
    given = set(orderings)
    if {"acquire", "release"} <= given:
        given.add("acq_rel")
    return max(given, key=lambda ordering: SEMANTICS.get(ordering, 0))


def for_reading(ordering: str) -> str:
    """What is left of an ordering for an access that only reads."""
    return {"release": "monotonic", "acq_rel": "acquire"}.get(ordering, ordering)


@routine
def _swap_until_unchanged(
    b: RuleBuilder, pointer: Value, *operands: Value, like: AtomicUpdate
) -> Value:
    pointer, shift = _enclosing_word(b, pointer, like.accessed, like.align)
    word, orderings = shift.type, (strongest(like.orderings), "monotonic")
    # A wrong first guess costs one turn, and saves an atomic load.
    guess: Value = constant(word, 0)
    while True:
        old = _field(b, guess, shift, like.accessed)
        new = _UPDATES[like.update](b, old, *operands)
        flipped = b.xor(_as_integer(b, old), _as_integer(b, new))
        wanted = b.xor(guess, b.shl(b.zext(flipped, word), shift))
        swap = b.cmpxchg(pointer, guess, wanted, word.bits // 8, orderings, like.scope)
        swap.flags = _volatility(like)
        found = b.extract_value(swap, 0)
        if b.icmp("eq", found, guess):
            return old
        guess = found


def _volatility(i: Instruction) -> tuple[str, ...]:
    return ("volatile",) if "volatile" in i.flags else ()


def _only_moves_bits(device: Device, i: AtomicUpdate) -> bool:
    is_integer = isinstance(i.accessed, IntType)
    return i.update in ("xchg", "cmpxchg") and not is_integer and fits_a_word(device, i)


@table.lowers("atomicrmw", "cmpxchg", when=_only_moves_bits, needed_by=BACK_END)
def swap_integers(b: DeviceBuilder, i: AtomicUpdate) -> Value:
    """SPIR-V cannot swap pointers, and runtimes differ on floats."""
    pointer, *operands = i.operands
    integers = [_as_integer(b, x) for x in operands]
    swap = b.append(
        AtomicUpdate(i.update, [pointer, *integers], i.align, i.orderings, i.scope, i.flags)
    )
    if i.opcode == "atomicrmw":
        return _from_integer(b, swap, i.type)
    old = _from_integer(b, b.extract_value(swap, 0), i.accessed)
    return b.aggregate(i.type, [old, b.extract_value(swap, 1)])


def _is_missing(device: Device, i: AtomicUpdate) -> bool:
    return fits_a_word(device, i) and not is_native(device, i)


@table.lowers("atomicrmw", "cmpxchg", when=_is_missing, needed_by=BACK_END | IGC | INTEL_CPU)
def loop_on_a_word(b: DeviceBuilder, i: AtomicUpdate) -> Value:
    """Intel's compilers build no atomic below 32 bits, and SPIR-V has few updates."""
    pointer, *operands = i.operands
    operands = list(map(b.freeze, operands))
    traits = [*_volatility(i), i.update, i.accessed, pointer.type, i.scope, *i.orderings]
    name = " ".join(map(str, ["atomic", *traits, min(i.align, 4)]))
    body = partial(_swap_until_unchanged, like=i)
    old = b.helpers.call(b, name, body, pointer, *operands, pure=False)
    if i.opcode == "atomicrmw":
        return old
    return b.aggregate(i.type, [old, b.icmp("eq", old, operands[0])])


@table.lowers(
    "cmpxchg", when=lambda device, i: strongest(i.orderings) != i.orderings[0], needed_by=BACK_END
)
def order_success_as_strongly(b: DeviceBuilder, i: AtomicUpdate) -> Value:
    """SPIR-V does not let failure be ordered more strongly than success."""
    swap = i.remade(i.type, i.operands)
    swap.orderings = strongest(i.orderings), i.orderings[1]
    return b.append(swap)


def _synchronization(ordering: str, scope: str) -> tuple[Value, Value]:
    semantics = SEMANTICS[ordering] | _LOCAL_AND_GLOBAL_MEMORY if ordering in SEMANTICS else 0
    return constant(I32, SCOPES.get(scope, Scope.CrossDevice)), constant(I32, semantics)


def _is_atomic_in_spirv(device: Device, i: Access) -> bool:
    """In text it stays, since other consumers of LLVM IR do it right, and lack the builtins."""
    return bool(i.ordering) and device.writes_spirv and fits_a_word(device, i)


def _call_atomic(b: DeviceBuilder, name: str, word: Type, result: Type, *arguments: Value) -> Value:
    """The first argument points to a `word`."""
    pointer, *rest = (x.type for x in arguments)
    assert isinstance(pointer, PointerType)
    parameters = [pointer_to(c_type(word), pointer.space), *map(c_type, rest)]
    return call_builtin(b, name, parameters, result, *arguments)


@table.lowers("load", when=_is_atomic_in_spirv, needed_by=BACK_END)
def load_through_the_builtin(b: DeviceBuilder, i: Access) -> Value:
    """The back end writes a plain `OpLoad`, which may be hoisted out of a spin-wait."""
    (pointer,) = i.operands
    if pointer.type is pointer_type(CONSTANT):
        return b.append(Access(i.type, [pointer], i.align, _volatility(i)))
    pointer, shift = _enclosing_word(b, pointer, i.type, i.align)
    word, order = shift.type, _synchronization(i.ordering, i.scope)
    loaded = _call_atomic(b, "__spirv_AtomicLoad", word, word, pointer, *order)
    return _field(b, loaded, shift, i.type)


@table.lowers("store", when=_is_atomic_in_spirv, needed_by=BACK_END)
def store_through_the_builtin(b: DeviceBuilder, i: Access) -> None:
    """The back end writes a plain `OpStore`."""
    word, pointer = _as_integer(b, i.operands[0]), i.operands[1]
    if word.type.bits < 32:
        ordering = "monotonic" if i.ordering == "unordered" else i.ordering
        b.atomicrmw("xchg", pointer, word, i.align, ordering, i.scope).flags = _volatility(i)
        return
    order = _synchronization(i.ordering, i.scope)
    _call_atomic(b, "__spirv_AtomicStore", word.type, VOID, pointer, *order, word)


@table.lowers("fence", when=lambda device, i: device.writes_spirv, needed_by=BACK_END)
def fence_through_the_builtin(b: DeviceBuilder, i: Fence) -> None:
    """The back end names no kind of memory in its barrier, which therefore orders none."""
    order = _synchronization(i.ordering, i.scope)
    call_builtin(b, "__spirv_MemoryBarrier", [c_type(I32)] * 2, VOID, *order)


@table.lowers(
    "atomicrmw", "cmpxchg", when=lambda device, i: i.scope == "singlethread", needed_by=DRIVERS
)
def widen_to_the_work_group(b: DeviceBuilder, i: AtomicUpdate) -> Value:
    """OpenCL allows no atomic with the scope of one work-item."""
    update = i.remade(i.type, i.operands)
    update.scope = "workgroup"
    return b.append(update)
