"""Arguments and results that must travel as structs. The rule depends on the type alone, so
separately prepared modules agree."""

from __future__ import annotations

from legalize.ir.builder import Builder
from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Block, Call, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function
from legalize.ir.types import (
    PTR,
    ArrayType,
    Type,
    VectorType,
    is_aggregate,
    member_types,
    struct_type,
)
from legalize.ir.values import Attribute, Symbol, Value
from legalize.target.builtins import is_builtin

from ..lowering.promises import Change
from ..lowering.signatures import retype_call, retype_function
from .aggregates import assemble
from .table import OCLOC, RUNTIME, Device, DeviceBuilder, Table

table = Table()


def _carrier(ty: Type, is_result: bool = False) -> Type:
    """ocloc fails on an array argument or result; the CPU runtime garbles a `<3 x i64>` result."""
    is_garbled = is_result and isinstance(ty, VectorType) and (ty.count, ty.bits) == (3, 192)
    return struct_type(member_types(ty)) if is_garbled or isinstance(ty, ArrayType) else ty


def _converted(b: Builder, value: Value, ty: Type) -> Value:
    if value.type is ty:
        return value
    if isinstance(ty, VectorType):
        return b.vector([b.extract_value(value, at) for at in range(ty.count)])
    if isinstance(value.type, VectorType):
        return assemble(b, ty, lambda path: b.extract_element(value, path[0]))
    return assemble(b, ty, lambda path: b.extract_value(value, *path))


def _is_ours(module: Module, function: Function | None) -> bool:
    return not function or not (
        intrinsic_name(function.name) or is_builtin(function, module.triple)
    )


def _parameter(ty: Type, kernel: bool) -> Change:
    """The CPU runtime crashes on a kernel that takes a struct directly. To the host, `byval` is
    the same bytes."""
    if kernel and is_aggregate(ty):
        return Change(ty, PTR, is_exact=False)
    return Change(ty, _carrier(ty))


def retype(function: Function, module: Module) -> None:
    signature = function.signature
    result = Change(signature.result, _carrier(signature.result, is_result=True))
    parameters = [_parameter(a.type, function.is_kernel) for a in signature.arguments]
    if all(c.new is c.old for c in (result, *parameters)) or not _is_ours(module, function):
        return
    old = retype_function(module, function, result, parameters)
    prologue, rebuilt = Builder(Block()), dict[Value, Value]()
    for before, after in zip(old.arguments, function.signature.arguments, strict=True):
        if after.type is PTR and after is not before:
            align = module.layout.alignment(before.type).abi
            after.attributes += (Attribute.typed("byval", before.type), Attribute.align(align))
            rebuilt[before] = prologue.load(before.type, after, align)
        else:
            rebuilt[before] = _converted(prologue, after, before.type)
    replace_uses(function.blocks, rebuilt)
    if function.blocks:
        function.blocks[0].instructions[:0] = prologue.block.instructions


def _returns_unfit(device: Device, i: Instruction) -> bool:
    return any(_carrier(x.type, True) is not x.type for x in i.operands)


@table.lowers("ret", when=_returns_unfit, needed_by=OCLOC | RUNTIME)
def return_a_struct(b: DeviceBuilder, i: Instruction) -> None:
    """ocloc fails on an array result, and the CPU runtime garbles three 64-bit lanes."""
    (value,) = i.operands
    b.ret(_converted(b, value, _carrier(value.type, is_result=True)))


def _passes_unfit(device: Device, i: Call) -> bool:
    if _carrier(i.type, True) is i.type and all(_carrier(x.type) is x.type for x in i.arguments):
        return False
    module = device.context.module
    return isinstance(i.callee, Symbol) and _is_ours(module, module.function(i.callee.name))


@table.lowers("call", when=_passes_unfit, needed_by=OCLOC | RUNTIME)
def call_with_structs(b: DeviceBuilder, i: Call) -> Value:
    """A call follows its callee's signature."""
    result = Change(i.type, _carrier(i.type, is_result=True))
    parameters = [Change(x.type, _carrier(x.type)) for x in i.arguments]
    operands = list(i.operands)
    for at, change in enumerate(parameters, 1):
        operands[at] = _converted(b, operands[at], change.new)
    new = retype_call(b.device.context.module, i, operands, result, parameters)
    return _converted(b, b.append(new), i.type)
