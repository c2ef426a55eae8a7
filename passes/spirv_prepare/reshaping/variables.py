"""Global variables and their initializers."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.cfg import in_cycles
from legalize.ir.instructions import ConstantExpression, GetElementPtr
from legalize.ir.layout import DataLayout
from legalize.ir.module import symbols_in
from legalize.ir.symbols import Global
from legalize.ir.types import (
    I8,
    I32,
    ArrayType,
    StructType,
    Type,
    array_type,
    holds_pointers,
    pointer_type,
    struct_type,
)
from legalize.ir.values import (
    ConstantAggregate,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    Zero,
    constant,
    elements_of,
    zero,
)
from legalize.support.diagnostics import UnsupportedError

from ...lowering.storage import is_empty
from ..catalogue import require_known
from ..table import GENERIC, LOCAL, Device
from ..type_limits import needs_extension, require_type
from .private_memory import lost_variables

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


def _staying_packed(value: Value, layout: DataLayout) -> Value:
    """Once the back end has guessed what a member points to, it makes the struct anew, unpacked.
    It makes no guess for an offset, even one of no bytes."""

    def mended(part: Value, is_packed: bool) -> Value:
        ty = part.type
        if isinstance(part, Symbol) and is_packed:
            no_bytes = GetElementPtr(ty, array_type(0, I8), [part, constant(I32, 1)])
            return ConstantExpression(no_bytes)
        if not (isinstance(part, ConstantAggregate) and holds_pointers(ty)):
            return part
        if isinstance(ty, StructType) and ty.packed:
            is_packed |= part is not value or _packing_moves_bytes(ty, layout)
        return ConstantAggregate(ty, [mended(x, is_packed) for x in part.elements])

    return mended(value, is_packed=False)


def _packing_moves_bytes(ty: StructType, layout: DataLayout) -> bool:
    return layout.alloc_size(ty) != layout.alloc_size(struct_type(ty.members))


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
    layout = device.context.module.layout
    definition.value = new = _staying_packed(_in_short_arrays(zero_filled(old)), layout)
    definition.type = new.type
    variable.changed |= new.ref != old.ref


def _require_known_addresses(device: Device, value: Value) -> None:
    """Refuses a form of address in an initializer that is not known to come out right."""
    if isinstance(value, Symbol):
        if device.context.module.function(value.name):
            needs_extension(device, "a function's address", "SPV_INTEL_function_pointers")
        elif value.type is pointer_type(LOCAL):
            raise UnsupportedError(
                f"an initializer cannot hold the address of {value.ref}, in local memory",
                hint="each work-group has its own; take the address in a kernel",
            )
    elif isinstance(value, ConstantAggregate):
        for element in value.elements:
            _require_known_addresses(device, element)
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
        _require_known_addresses(device, source)


def _require_storage_class(variable: Global, is_lost: bool) -> None:
    definition = variable.definition
    if definition.value is None and is_empty(definition.type):
        raise UnsupportedError(
            "SPIR-V has no arrays of unknown length",
            hint="give it a length; for dynamic local memory, pass a pointer to the kernel",
        )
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


class VariableJudge:
    """Holds what only a view of the whole module shows."""

    def __init__(self, device: Device) -> None:
        self._device, module = device, device.context.module
        self._lost = lost_variables(module)
        values = {g.name: g.definition.value for g in module.globals}
        pointed_to = {
            name: [other for other in symbols_in(value.ref) if other in values] if value else []
            for name, value in values.items()
        }
        self._circular = in_cycles(pointed_to)

    def require_known(self, variable: Global) -> None:
        """Raises `UnsupportedError`."""
        definition = variable.definition
        if variable.name in ("llvm.global_ctors", "llvm.global_dtors"):
            if isinstance(definition.value, ConstantAggregate):
                hint = "initialize the variables with constants, or in a kernel"
                raise UnsupportedError("a device runs no constructors or destructors", hint)
        elif not variable.name.startswith("llvm."):
            if definition.is_alias:
                hint = "use the name that it stands for"
                raise UnsupportedError("SPIR-V has no aliases", hint)
            require_type(self._device, definition.type)
            _require_storage_class(variable, variable in self._lost)
            if definition.value:
                _require_known_addresses(self._device, definition.value)
            if variable.name in self._circular:
                hint = "set the pointer in a kernel"
                raise UnsupportedError("an initializer in SPIR-V cannot lead back to itself", hint)
