"""Barriers and fences, as SPIR-V's own instructions with their scopes and semantics spelt out."""

from __future__ import annotations

from collections.abc import Mapping

from legalize.ir.instructions import Call
from legalize.ir.mangling import c_type
from legalize.ir.types import I32, VOID
from legalize.ir.values import ConstantInt, Value, constant
from legalize.target.profile import BACK_END
from legalize.target.spirv_numbers import MemorySemantics, Scope

from ..table import DeviceBuilder, Table
from .calls import call_builtin, calls, name_of

table = Table()

_STRONGEST = MemorySemantics.SequentiallyConsistent
#: By the values of `memory_scope` and `memory_order`, and the bits of `cl_mem_fence_flags`.
_SCOPES = {
    0: Scope.Invocation,
    1: Scope.Workgroup,
    2: Scope.Device,
    3: Scope.CrossDevice,
    4: Scope.Subgroup,
}
_ORDERS = {
    0: 0,
    2: MemorySemantics.Acquire,
    3: MemorySemantics.Release,
    4: MemorySemantics.AcquireRelease,
    5: _STRONGEST,
}
_MEMORIES = {
    1: MemorySemantics.WorkgroupMemory,
    2: MemorySemantics.CrossWorkgroupMemory,
    4: MemorySemantics.ImageMemory,
}
_FENCES = {
    "mem_fence": MemorySemantics.AcquireRelease,
    "read_mem_fence": MemorySemantics.Acquire,
    "write_mem_fence": MemorySemantics.Release,
}


def _translated(value: Value, meanings: Mapping[int, int], strongest: int) -> int:
    """The strongest stands in for what is known only at run time."""
    return meanings.get(value.value, strongest) if isinstance(value, ConstantInt) else strongest


def _memories(flags: Value) -> int:
    """Every kind that `flags` may name."""
    return sum(memory for flag, memory in _MEMORIES.items() if flags.ones & flag)


def _emit(b: DeviceBuilder, name: str, *operands: int) -> None:
    arguments = [constant(I32, operand) for operand in operands]
    call_builtin(b, name, [c_type(I32)] * len(operands), VOID, *arguments)


def _is_unusual(call: Call) -> bool:
    flags, *scope = call.arguments
    return name_of(call) == "sub_group_barrier" or bool(scope) or not isinstance(flags, ConstantInt)


@table.lowers(
    "call",
    when=calls(["barrier", "work_group_barrier", "sub_group_barrier"], _is_unusual),
    needed_by=BACK_END,
)
def control_barrier(b: DeviceBuilder, call: Call) -> None:
    """The back end lacks `sub_group_barrier`, dies on flags that are not constant, and lets the
    memory scope decide who waits."""
    flags, *scope = call.arguments
    waiting = Scope.Subgroup if name_of(call) == "sub_group_barrier" else Scope.Workgroup
    seeing = _translated(scope[0], _SCOPES, Scope.CrossDevice) if scope else waiting
    _emit(b, "__spirv_ControlBarrier", waiting, seeing, _STRONGEST | _memories(flags))


@table.lowers("call", when=calls([*_FENCES, "atomic_work_item_fence"]), needed_by=BACK_END)
def memory_barrier(b: DeviceBuilder, call: Call) -> None:
    """The back end lacks the fences of OpenCL 1, and dies on operands that are not constant."""
    flags, *rest = call.arguments
    order = _translated(rest[0], _ORDERS, _STRONGEST) if rest else _FENCES[name_of(call)]
    scope = _translated(rest[1], _SCOPES, Scope.CrossDevice) if rest else Scope.Workgroup
    if order:  # a relaxed fence does nothing
        _emit(b, "__spirv_MemoryBarrier", scope, order | _memories(flags))
