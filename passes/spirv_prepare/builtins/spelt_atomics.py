"""The `__spirv_Atomic*` calls that the device lacks, as LLVM's own atomics."""

from __future__ import annotations

from legalize.ir.instructions import Access, AtomicUpdate, Call
from legalize.ir.values import ConstantInt, Value, constant
from legalize.target.profile import BACK_END, DRIVERS

from ..lowerings import atomics
from ..table import Device, DeviceBuilder, Table
from .atomics import specific_arguments
from .calls import instruction_of, spells

table = Table()

_UPDATES = {
    "AtomicExchange": "xchg",
    "AtomicIAdd": "add",
    "AtomicISub": "sub",
    "AtomicSMin": "min",
    "AtomicSMax": "max",
    "AtomicUMin": "umin",
    "AtomicUMax": "umax",
    "AtomicAnd": "and",
    "AtomicOr": "or",
    "AtomicXor": "xor",
}
_FLOAT_UPDATES = {"AtomicFAddEXT": "fadd", "AtomicFMinEXT": "fmin", "AtomicFMaxEXT": "fmax"}
_STEPS = {"AtomicIIncrement": "add", "AtomicIDecrement": "sub"}
_spells_an_update = spells(
    {
        "s:pnnG": " ".join(_UPDATES),
        "s:pnnF": " ".join(_FLOAT_UPDATES),
        "z:pnn": " ".join(_STEPS),
        "s:pnnnII": "AtomicCompareExchange AtomicCompareExchangeWeak",
    },
    lambda call: call.type.bits >= 8,
)


def _ordering(semantics: Value) -> str:
    """The strongest stands in for one that is known only at run time."""
    asked = (ordering for ordering, bit in atomics.SEMANTICS.items() if semantics.ones & bit)
    return atomics.strongest(["monotonic", *asked])


def _scope(scope: Value) -> str:
    """The widest stands in for one that is known only at run time."""
    number = scope.value if isinstance(scope, ConstantInt) else None
    return next((name for name, known in atomics.SCOPES.items() if known == number), "")


def _as_update(call: Call) -> AtomicUpdate:
    pointer, scope, semantics, *rest = specific_arguments(call)
    instruction, orderings = instruction_of(call), [_ordering(semantics)]
    operands: list[Value]
    if instruction in _STEPS:
        update, operands = _STEPS[instruction], [constant(call.type, 1)]
    elif instruction.startswith("AtomicCompareExchange"):
        on_failure, new, expected = rest
        update, operands = "cmpxchg", [expected, new]
        orderings.append(atomics.for_reading(_ordering(on_failure)))
    else:
        update, operands = (_UPDATES | _FLOAT_UPDATES)[instruction], list(rest)
    size = call.type.bits // 8
    return AtomicUpdate(update, [pointer, *operands], size, tuple(orderings), _scope(scope))


def _is_missing(device: Device, call: Call) -> bool:
    if not _spells_an_update(device, call):
        return False
    is_float_update = instruction_of(call) in _FLOAT_UPDATES
    return call.type.bits < 32 or (
        is_float_update and not atomics.is_native(device, _as_update(call))
    )


@table.lowers("call", when=_is_missing, needed_by=BACK_END | DRIVERS)
def update_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies on a float without its extension, and no atomic below 32 bits is built."""
    update = b.append(_as_update(call))
    return b.extract_value(update, 0) if update.opcode == "cmpxchg" else update


@table.lowers(
    "call",
    when=spells({"G:pnn": "AtomicLoad"}, lambda call: call.type.bits < 32),
    needed_by=DRIVERS,
)
def narrow_load_as_spelt(b: DeviceBuilder, call: Call) -> Value:
    """No driver builds an atomic below 32 bits."""
    (pointer, scope, semantics), size = call.arguments, call.type.bits // 8
    ordering = atomics.for_reading(_ordering(semantics))
    load = Access(call.type, [pointer], size, ("atomic",), ordering, _scope(scope))
    return atomics.load_through_the_builtin(b, load)


@table.lowers(
    "call",
    when=spells({"v:pnnG": "AtomicStore"}, lambda call: call.arguments[-1].type.bits < 32),
    needed_by=DRIVERS,
)
def narrow_store_as_spelt(b: DeviceBuilder, call: Call) -> None:
    """No driver builds an atomic below 32 bits."""
    pointer, scope, semantics, x = call.arguments
    b.atomicrmw("xchg", pointer, x, x.type.bits // 8, _ordering(semantics), _scope(scope))
