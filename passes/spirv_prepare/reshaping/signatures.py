"""Arguments and results that must travel in another type. Where another module could see it, the
rule depends on the type alone, so separately prepared modules agree."""

from __future__ import annotations

from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Block, Call, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import (
    I1,
    PTR,
    VOID,
    ArrayType,
    Type,
    VectorType,
    is_aggregate,
    member_types,
    struct_type,
)
from legalize.ir.values import Argument, Attribute, Symbol, Value, zero
from legalize.target.builtins import has_fixed_types
from legalize.target.profile import IGC, INTEL_CPU, OTHER_MODULES

from ...lowering import bits
from ...lowering.builder import RuleBuilder
from ...lowering.forms import from_bits, split
from ...lowering.long_structs import SHORT, can_be_stored
from ...lowering.promises import Change
from ...lowering.signatures import retype_call, retype_function
from ...lowering.storage import is_empty
from ..lowerings.aggregates import assemble, leaves
from ..table import Device, DeviceBuilder, Table
from ..workarounds import helper_structs

table = Table()


def _has_empty_array(ty: Type) -> bool:
    return is_empty(ty) or (is_aggregate(ty) and any(map(_has_empty_array, ty.members)))


def _carrier_by_type(device: Device, ty: Type, is_result: bool) -> Type:
    """ocloc fails on an array argument or result; the CPU runtime garbles a `<3 x i64>` result."""
    if device.writes_spirv and _has_empty_array(ty):  # on which the back end dies
        return struct_type(leaf for _, leaf in leaves(ty))
    is_garbled = is_result and isinstance(ty, VectorType) and (ty.count, ty.bits) == (3, 192)
    return struct_type(member_types(ty)) if is_garbled or isinstance(ty, ArrayType) else ty


def _carrier(device: Device, function_name: str, ty: Type, is_result: bool = False) -> Type:
    usual = _carrier_by_type(device, ty, is_result)
    return helper_structs.vector_for(device, function_name, usual) or usual


def _is_long_array(ty: Type) -> bool:
    is_long = isinstance(ty, ArrayType) and ty.count > SHORT
    return is_long and can_be_stored(ty) and not _has_empty_array(ty)


def _converted(b: RuleBuilder, value: Value, ty: Type) -> Value:
    """Between a type and its carrier, which has its scalars in order, maybe wider and padded."""
    if value.type is ty:
        return value
    if _is_long_array(value.type) or _is_long_array(ty):  # which lies in memory as its carrier does
        align = b.layout.alignment(ty.members[0]).abi
        slot = b.stack_slot(value.type, align, b.layout.stack_space)
        b.store(value, slot, align)
        return b.load(ty, slot, align)
    is_vector = isinstance(ty, VectorType)
    wanted = list(member_types(ty)) if is_vector else [leaf for _, leaf in leaves(ty)]
    if isinstance(value.type, VectorType):
        given = [b.extract_element(value, at) for at in range(min(value.type.count, len(wanted)))]
    else:
        given = [b.extract_value(value, *path) for path, _ in leaves(value.type)]
    scalars = [*map(b.resize, given, wanted), *map(zero, wanted[len(given) :])]
    if is_vector:
        return b.vector(scalars)
    ordered = iter(scalars)
    return assemble(b, ty, lambda path: next(ordered))


def _is_ours(module: Module, function: Function | None) -> bool:
    return not function or not (
        intrinsic_name(function.name) or has_fixed_types(function, module.triple)
    )


def _parameter(device: Device, function: Function, ty: Type) -> Change:
    """To the host a kernel's argument is bytes, and they stay the same."""
    kernel = function.is_kernel
    if kernel and is_aggregate(ty):  # the CPU runtime crashes unless it is `byval`
        return Change(ty, PTR, is_exact=False)
    if kernel and ty.scalar is I1:  # a `bool` has no size
        return Change(ty, device.storage.type(ty), is_exact=False)
    return Change(ty, _carrier(device, function.name, ty))


def _received(b: RuleBuilder, argument: Argument, ty: Type) -> Value:
    """What stands for an argument that was of type `ty`."""
    if is_aggregate(ty) and argument.type is PTR:
        align = b.layout.alignment(ty).abi
        argument.attributes += (Attribute.typed("byval", ty), Attribute.align(align))
        return b.load(ty, argument, align)
    if ty.scalar is I1 and argument.type is not ty:
        return from_bits(b, bits.resize(b, split(b, argument), ty.bits), ty).parts[0]
    return _converted(b, argument, ty)


def retype(function: Function, device: Device) -> None:
    """Drivers fail on some arguments and results, which therefore travel in another type."""
    signature, module = function.signature, device.context.module
    if not _is_ours(module, function):
        return
    result = Change(signature.result, _carrier(device, function.name, signature.result, True))
    parameters = [_parameter(device, function, a.type) for a in signature.arguments]
    if any(change.new is not change.old for change in (result, *parameters)):
        old = retype_function(module, function, result, parameters)
        prologue = RuleBuilder(device.storage.target, device.helpers, Block())
        pairs = zip(old.arguments, function.signature.arguments, strict=True)
        received: dict[Value, Value] = {
            was: _received(prologue, new, was.type) for was, new in pairs
        }
        replace_uses(function.blocks, received)
        if function.blocks:
            function.blocks[0].instructions[:0] = prologue.block.instructions
    device.storage.redeclare_pointees(function)
    _forget_purity(module, function)


def _forget_purity(module: Module, function: Function) -> None:
    """IGC returns a struct through memory, and then drops the call if the function is `Pure`."""
    signature = function.signature
    if is_aggregate(signature.result):
        suffix = module.attribute_groups.filtered(signature.suffix, lambda a: a.name != "memory")
        function.changed |= suffix != signature.suffix
        signature.suffix = suffix


def _returns_unfit(device: Device, i: Instruction) -> bool:
    name = device.function.name
    return any(_carrier(device, name, x.type, True) is not x.type for x in i.operands)


@table.lowers("ret", when=_returns_unfit, needed_by=IGC | INTEL_CPU | OTHER_MODULES)
def return_in_a_carrier(b: DeviceBuilder, i: Instruction) -> None:
    """ocloc fails on an array result, and the CPU runtime garbles three 64-bit lanes."""
    (value,) = i.operands
    b.ret(_converted(b, value, _carrier(b.device, b.device.function.name, value.type, True)))


def _changes(device: Device, i: Call) -> tuple[Change, list[Change]]:
    name = i.callee.name if isinstance(i.callee, Symbol) else ""
    result = Change(i.type, _carrier(device, name, i.type, is_result=True))
    return result, [Change(x.type, _carrier(device, name, x.type)) for x in i.arguments]


def _passes_unfit(device: Device, i: Call) -> bool:
    result, parameters = _changes(device, i)
    if all(change.new is change.old for change in (result, *parameters)) and all(
        device.storage.attributes(listed) == listed for listed in i.argument_attributes
    ):
        return False
    module = device.context.module
    if isinstance(i.callee, Symbol):
        return _is_ours(module, module.function(i.callee.name))
    return not i.is_assembly


@table.lowers("call", when=_passes_unfit, needed_by=IGC | INTEL_CPU | OTHER_MODULES)
def call_with_carriers(b: DeviceBuilder, i: Call) -> Value | None:
    """A call follows its signature. Except for a helper, types alone decide that."""
    result, parameters = _changes(b.device, i)
    operands = list(i.operands)
    for at, change in enumerate(parameters, 1):
        operands[at] = _converted(b, operands[at], change.new)
    new = retype_call(b.device.context.module, i, operands, result, parameters)
    new.argument_attributes = list(map(b.device.storage.attributes, new.argument_attributes))
    b.append(new)
    return None if i.type is VOID else _converted(b, new, i.type)
