"""Atomic functions, as LLVM's own atomics.

The back end lacks half of them, such as `atomic_inc` and `atomic_max`. Of the rest it drops orders,
narrows scopes to the work-group, takes an order for a scope, or dies on 64 bits.
"""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.instructions import Access, Call, definition
from legalize.ir.types import I32, VOID, FloatType, Type, int_type, pointer_type
from legalize.ir.values import ConstantInt, Value, constant
from legalize.target.opencl import names
from legalize.target.profile import BACK_END

from ..lowerings.atomics import for_reading, load_through_the_builtin, store_through_the_builtin
from ..table import GLOBAL, LOCAL, DeviceBuilder, Table
from .calls import calls, is_signed, name_of

table = Table()

#: By the values of `memory_order` and `memory_scope`.
_ORDERINGS = {0: "monotonic", 1: "acquire", 2: "acquire", 3: "release", 4: "acq_rel", 5: "seq_cst"}
_SCOPES = {0: "singlethread", 1: "workgroup", 2: "device", 3: "", 4: "subgroup"}
#: What is left of an ordering for an access that only writes.
_WRITING = {"acquire": "monotonic", "acq_rel": "release"}
_UPDATES = "add sub and or xor min max"
_GLOBAL, _LOCAL = pointer_type(GLOBAL), pointer_type(LOCAL)


def _both(*plain: str) -> list[str]:
    return names(" ".join(plain), "- _explicit")


def _ordering(given: Sequence[Value]) -> str:
    """The strongest stands in for one that is known only at run time."""
    order = given[0] if given else None
    return _ORDERINGS.get(order.value, "seq_cst") if isinstance(order, ConstantInt) else "seq_cst"


def _scope(given: Sequence[Value]) -> str:
    """The widest stands in for one that is known only at run time."""
    if not given:
        return "device"
    return _SCOPES.get(given[0].value, "") if isinstance(given[0], ConstantInt) else ""


def specific_arguments(call: Call) -> list[Value]:
    """OpenCL C 2.0 casts every pointer to a generic one. Unless it is told that version, Intel's
    CPU runtime has no atomics on those."""
    pointer, *rest = call.arguments
    cast = definition(pointer)
    if cast and cast.opcode == "addrspacecast" and cast.operands[0].type in (_GLOBAL, _LOCAL):
        pointer = cast.operands[0]
    return [pointer, *rest]


def _size(ty: Type) -> int:
    return ty.bits // 8


def _update(b: DeviceBuilder, call: Call, operation: str) -> str:
    """The `atomicrmw` operation for a word of the builtin's name."""
    if operation in ("xchg", "exchange"):
        return "xchg"
    if isinstance(call.type, FloatType):
        return "f" + operation
    return (
        "u" + operation if operation in ("min", "max") and not is_signed(b, call, 0) else operation
    )


@table.lowers(
    "call",
    when=calls(names("atom_ atomic_", _UPDATES + " xchg inc dec cmpxchg")),
    needed_by=BACK_END,
)
def relaxed_update(b: DeviceBuilder, call: Call) -> Value:
    """The back end lacks most atomics of OpenCL 1, and limits the others to the work-group."""
    (pointer, *operands), operation = call.arguments, name_of(call).partition("_")[2]
    scope, size = "workgroup" if pointer.type is _LOCAL else "device", _size(call.type)
    if operation == "cmpxchg":
        expected, new = operands
        swap = b.cmpxchg(pointer, expected, new, size, ("monotonic", "monotonic"), scope)
        return b.extract_value(swap, 0)
    if not operands:
        operation, operands = "add" if operation == "inc" else "sub", [constant(call.type, 1)]
    return b.atomicrmw(_update(b, call, operation), pointer, operands[0], size, "monotonic", scope)


@table.lowers(
    "call",
    when=calls(_both(*names("atomic_fetch_", _UPDATES), "atomic_exchange")),
    needed_by=BACK_END,
)
def ordered_update(b: DeviceBuilder, call: Call) -> Value:
    """The back end lacks `min` and `max`, and its defaults are relaxed and the work-group."""
    pointer, x, *rest = specific_arguments(call)
    update = _update(b, call, name_of(call).removesuffix("_explicit").rpartition("_")[2])
    return b.atomicrmw(update, pointer, x, _size(x.type), _ordering(rest), _scope(rest[1:]))


@table.lowers("call", when=calls(_both("atomic_flag_test_and_set")), needed_by=BACK_END)
def exchange_flag(b: DeviceBuilder, call: Call) -> Value:
    """The back end dies on an order that is not constant."""
    pointer, *rest = specific_arguments(call)
    old = b.atomicrmw("xchg", pointer, constant(I32, 1), 4, _ordering(rest), _scope(rest[1:]))
    return b.zext(b.icmp("ne", old, 0), call.type)


@table.lowers("call", when=calls(_both("atomic_load")), needed_by=BACK_END)
def ordered_load(b: DeviceBuilder, call: Call) -> Value:
    """The back end takes the order for the scope, and the scope for the order."""
    pointer, *rest = specific_arguments(call)
    ordering = for_reading(_ordering(rest))
    size, scope = _size(call.type), _scope(rest[1:])
    # In text too, since `llc` would make a plain access of an atomic `load` or `store`.
    load = Access(call.type, [pointer], size, ("atomic",), ordering, scope)
    return load_through_the_builtin(b, load)


@table.lowers("call", when=calls(_both("atomic_store", "atomic_flag_clear")), needed_by=BACK_END)
def ordered_store(b: DeviceBuilder, call: Call) -> None:
    """The back end ignores the order and the scope."""
    pointer, *rest = specific_arguments(call)
    x = rest.pop(0) if name_of(call) in _both("atomic_store") else constant(I32, 0)
    ordering = _WRITING.get(_ordering(rest), _ordering(rest))
    store = Access(VOID, [x, pointer], _size(x.type), ("atomic",), ordering, _scope(rest[1:]))
    store_through_the_builtin(b, store)


@table.lowers("call", when=calls(["atomic_init"]), needed_by=BACK_END)
def plain_store(b: DeviceBuilder, call: Call) -> None:
    """The back end stores through a pointer of the wrong type."""
    pointer, x = call.arguments
    b.store(x, pointer, _size(x.type))


@table.lowers(
    "call", when=calls(_both(*names("atomic_compare_exchange_", "strong weak"))), needed_by=BACK_END
)
def compare_and_write_back(b: DeviceBuilder, call: Call) -> Value:
    """The back end handles only 32-bit integers, and writes to `expected` even on success."""
    pointer, expected_at, desired, *rest = specific_arguments(call)
    ty, size = int_type(desired.type.bits), _size(desired.type)
    orderings = _ordering(rest), for_reading(_ordering(rest[1:]))
    expected = b.load(ty, expected_at, size)
    swap = b.cmpxchg(pointer, expected, b.bitcast(desired, ty), size, orderings, _scope(rest[2:]))
    found = b.extract_value(swap, 0)
    succeeded = b.icmp("eq", found, expected)
    b.guarded(b.icmp("ne", found, expected), lambda: b.store(found, expected_at, size))
    return b.zext(succeeded, call.type)
