"""Global variables and their initializers."""

from __future__ import annotations

from collections.abc import Iterator

from legalize.ir.instructions import ConstantExpression
from legalize.ir.symbols import Global
from legalize.ir.values import (
    ConstantAggregate,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    zero,
)
from legalize.support.diagnostics import UnsupportedError

from .catalogue import require_known
from .table import Device
from .type_limits import needs_extension, require_type


def zero_filled(value: Value) -> Value:
    if isinstance(value, ConstantAggregate) and not value.defined:
        return ConstantAggregate(value.type, map(zero_filled, value.elements))
    return zero(value.type) if isinstance(value, Undefined) else value


def prepare_global(variable: Global, device: Device) -> None:
    """The back end dies on `undef` inside an initializer, and misplaces what follows an empty
    array. A wholly undefined variable is how local memory is declared, and stays so."""
    definition = variable.definition
    if definition.is_alias or not device.context.target.is_legal_in_memory(definition.type):
        return
    device.storage.redefine(variable)
    if isinstance(value := definition.value, ConstantAggregate):
        definition.value = zero_filled(value)
        variable.changed |= definition.value.ref != value.ref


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
        is_number = step.opcode == "ptrtoint" and isinstance(source, Symbol)
        if not (is_offset or is_number or step.opcode == "addrspacecast"):
            raise UnsupportedError(
                f"`{value.ref[:120]}` cannot be an initializer in SPIR-V",
                hint="use an address with a constant offset, or compute it in a kernel",
            )
        require_known(device, step)
        yield from _addresses_in(device, source)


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
