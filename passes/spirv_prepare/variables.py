"""Global variables and their initializers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from legalize.ir.instructions import ConstantExpression
from legalize.ir.symbols import Global
from legalize.ir.types import ArrayType, StructType, Type, array_type, struct_type
from legalize.ir.values import (
    ConstantAggregate,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    Zero,
    elements_of,
    zero,
)
from legalize.support.diagnostics import UnsupportedError

from ..lowering.storage import is_empty
from .catalogue import require_known
from .private_memory import may_be_copied
from .table import GENERIC, LOCAL, PRIVATE, Device
from .type_limits import needs_extension, require_type

_MAX_MEMBERS = 65_532
#: The casts that an initializer may hold, and what each may be of.
_CAST_SOURCES = {"ptrtoint": Symbol, "inttoptr": ConstantInt, "addrspacecast": Value}


def zero_filled(value: Value) -> Value:
    if isinstance(value, ConstantAggregate) and not value.defined:
        return ConstantAggregate(value.type, map(zero_filled, value.elements))
    return zero(value.type) if isinstance(value, Undefined) else value


def _in_short_arrays(value: Value) -> Value:
    """The same bytes. One instruction, of limited length, lists a constant's members."""
    ty = value.type
    if isinstance(value, (Zero, Undefined)) or not _has_long_array(ty):
        return value
    members = list(map(_in_short_arrays, elements_of(value) or ()))
    if isinstance(ty, StructType):
        return ConstantAggregate(struct_type((m.type for m in members), ty.packed), members)
    runs = [members[at : at + _MAX_MEMBERS] for at in range(0, len(members), _MAX_MEMBERS)]
    if any(member.type is not ty.members[0] for member in members):
        return _struct_of(list(map(_struct_of, runs)))
    return _struct_of([ConstantAggregate(array_type(len(run), run[0].type), run) for run in runs])


def _struct_of(members: Sequence[Value]) -> Value:
    return ConstantAggregate(struct_type(member.type for member in members), members)


def _has_long_array(ty: Type) -> bool:
    is_long = isinstance(ty, ArrayType) and ty.count > _MAX_MEMBERS
    return is_long or any(map(_has_long_array, ty.members))


def prepare_global(variable: Global, device: Device) -> None:
    """The back end dies on `undef` inside an initializer, and misplaces what follows an empty
    array. A wholly undefined variable is how local memory is declared; of any other, ocloc and
    PoCL take it for a declaration."""
    definition = variable.definition
    if definition.is_alias or not device.context.target.is_legal_in_memory(definition.type):
        return
    device.storage.redefine(variable)
    if (old := definition.value) is None or (
        isinstance(old, Undefined) and definition.space == LOCAL
    ):
        return
    definition.value = new = _in_short_arrays(zero_filled(old))
    definition.type = new.type
    variable.changed |= new.ref != old.ref


def _addresses_in(device: Device, value: Value) -> Iterator[str]:
    """The symbols that an initializer refers to. Raises `UnsupportedError` for a form of address
    that is not known to come out right."""
    if isinstance(value, Symbol):
        if device.context.module.function(value.name):
            needs_extension(device, "a function's address", "SPV_INTEL_function_pointers")
        yield value.name
    elif isinstance(value, ConstantAggregate):
        for element in value.elements:
            yield from _addresses_in(device, element)
    elif isinstance(value, ConstantExpression):
        step = value.instruction
        source, *rest = step.operands
        is_offset = step.opcode == "getelementptr" and all(isinstance(x, ConstantInt) for x in rest)
        is_cast = isinstance(source, _CAST_SOURCES.get(step.opcode, ()))
        if not (is_offset or is_cast):
            raise UnsupportedError(
                f"`{value.ref[:120]}` cannot be an initializer in SPIR-V",
                hint="use an address with a constant offset, or compute it in a kernel",
            )
        require_known(device, step)
        yield from _addresses_in(device, source)


def _require_storage_class(variable: Global, device: Device) -> None:
    definition = variable.definition
    if definition.value is None and is_empty(definition.type):
        raise UnsupportedError(
            "SPIR-V has no arrays of unknown length",
            hint="give it a length; for dynamic local memory, pass a pointer to the kernel",
        )
    is_lost = definition.space == PRIVATE and not may_be_copied(device.context.module, variable)
    if is_lost or definition.space == GENERIC:
        raise UnsupportedError(
            f"SPIR-V has no variables of a whole module in address space {definition.space}",
            hint="declare it in global memory, which is address space 1",
        )
    if (
        definition.space == LOCAL
        and definition.value
        and not isinstance(definition.value, Undefined)
    ):
        hint = "make it `undef`, and store to it in the kernel"
        raise UnsupportedError("a device does not initialize local memory", hint)


def require_known_variable(variable: Global, device: Device) -> None:
    """Raises `UnsupportedError`."""
    definition = variable.definition
    if variable.name in ("llvm.global_ctors", "llvm.global_dtors"):
        if isinstance(definition.value, ConstantAggregate):
            hint = "initialize the variables with constants, or in a kernel"
            raise UnsupportedError("a device runs no constructors or destructors", hint)
    elif not variable.name.startswith("llvm."):
        if definition.is_alias:
            raise UnsupportedError("SPIR-V has no aliases", hint="use the name that it stands for")
        require_type(device, definition.type)
        _require_storage_class(variable, device)
        reached = list(_addresses_in(device, definition.value)) if definition.value else []
        seen = set(reached)
        for name in reached:  # which grows
            if name == variable.name:
                hint = "set the pointer in a kernel"
                raise UnsupportedError("an initializer in SPIR-V cannot lead back to itself", hint)
            other = device.context.module.variable(name)
            if other and other.definition.value:
                reached += set(_addresses_in(device, other.definition.value)) - seen
                seen.update(reached)
