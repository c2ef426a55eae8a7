"""Arguments and results that must travel as structs. The rule depends on the type alone, so
separately prepared modules agree."""

from __future__ import annotations

from copy import copy

from legalize.ir.builder import Builder
from legalize.ir.instructions import Block, Call, Instruction, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Signature, is_kernel
from legalize.ir.types import (
    PTR,
    ArrayType,
    Type,
    VectorType,
    is_aggregate,
    member_types,
    struct_type,
)
from legalize.ir.values import Argument, Attribute, Attributes, Symbol, Value
from legalize.target.builtins import is_builtin

from .aggregates import assemble
from .preparer import Preparer, Shared, workaround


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


def _for_a_struct(attributes: Attributes) -> Attributes:
    return tuple(a for a in attributes if a.name not in ("range", "nofpclass", "returned"))


def _is_ours(module: Module, function: Function | None) -> bool:
    return not function or not (
        intrinsic_name(function.name) or is_builtin(function, module.triple)
    )


def retype(function: Function, module: Module) -> None:
    old = function.signature
    result, types = _carrier(old.result, True), [a.type for a in old.arguments]
    if (result, list(map(_carrier, types))) == (old.result, types) or not _is_ours(
        module, function
    ):
        return
    new, scratch, rebuilt = copy(old), Builder(Block()), dict[Value, Value]()
    new.result, new.arguments = result, []
    new.prefix = old.prefix if result is old.result else _for_a_struct(old.prefix)
    for argument in old.arguments:
        carried = Argument(_carrier(argument.type), argument.name, argument.attributes)
        if carried.type is not argument.type or result is not old.result:
            carried.attributes = _for_a_struct(argument.attributes)
        rebuilt[argument] = _converted(scratch, carried, argument.type)
        new.arguments.append(carried)
    _install(function, new, rebuilt, scratch.block)


def _install(
    function: Function, signature: Signature, rebuilt: dict[Value, Value], prologue: Block
) -> None:
    """`prologue` computes what stands for the old arguments."""
    function.set_signature(signature)
    function.changed = True
    for instruction in function.instructions():
        instruction.operands = [rebuilt.get(value, value) for value in instruction.operands]
    for entry in function.blocks[:1]:
        entry.instructions[:0] = prologue.instructions


def kernel_aggregates_by_pointer(function: Function, module: Module) -> None:
    """The CPU runtime crashes on a kernel that takes a struct directly. To the host, `byval`
    is the same bytes."""
    signature = function.signature
    if not is_kernel(signature.prefix) or not any(
        is_aggregate(a.type) for a in signature.arguments
    ):
        return
    new, scratch, loaded = copy(signature), Builder(Block()), dict[Value, Value]()
    new.arguments = list(signature.arguments)
    for at, argument in enumerate(signature.arguments):
        if is_aggregate(ty := argument.type):
            align = module.layout.alignment(ty).abi
            attributes = (
                Attribute("byval", f"byval({ty})", ty),
                Attribute("align", f"align {align}"),
            )
            new.arguments[at] = pointer = Argument(PTR, argument.name, attributes)
            loaded[argument] = scratch.load(ty, pointer, align)
    _install(function, new, loaded, scratch.block)


def _returns_unfit(shared: Shared, i: Instruction) -> bool:
    return any(_carrier(x.type, True) is not x.type for x in i.operands)


@workaround(["ret"], _returns_unfit)
def return_a_struct(p: Preparer, i: Instruction) -> None:
    p.b.ret(_converted(p.b, i.operands[0], p.function.signature.result))


def _passes_unfit(shared: Shared, i: Instruction) -> bool:
    assert isinstance(i, Call)
    if _carrier(i.type, True) is i.type and all(_carrier(x.type) is x.type for x in i.arguments):
        return False
    module = shared.context.module
    return isinstance(i.callee, Symbol) and _is_ours(module, module.function(i.callee.name))


@workaround(["call"], _passes_unfit)
def call_with_structs(p: Preparer, i: Instruction) -> Value:
    assert isinstance(i, Call)
    new = i.remade(_carrier(i.type, True), i.operands)
    arguments = [_converted(p.b, x, _carrier(x.type)) for x in i.arguments]
    new.operands[1 : 1 + len(arguments)] = arguments
    new.prefix = _for_a_struct(i.prefix)
    new.argument_attributes = list(map(_for_a_struct, i.argument_attributes))
    new.metadata = i.attachments(but=("dbg", "range"))
    return _converted(p.b, p.b.append(new), i.type)
