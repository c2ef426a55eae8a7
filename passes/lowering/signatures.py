"""Changes the types in a signature or a call, and keeps what is said of them true."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from legalize.ir.instructions import Call
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Signature
from legalize.ir.types import function_type
from legalize.ir.values import Argument, Attributes, Value

from . import promises
from .promises import Change


def _parameter_attributes(attributes: Attributes, own: Change, result: Change) -> Attributes:
    kept = promises.of_value(attributes, own)
    if result.new is result.old and own.new is own.old:
        return kept
    is_returned_as_it_is = own == result
    return tuple(a for a in kept if a.name != "returned" or is_returned_as_it_is)


def _function_attributes(module: Module, suffix: str, changes: Sequence[Change]) -> str:
    if all(change.new is change.old for change in changes):
        return suffix
    return module.attribute_groups.filtered(
        suffix, lambda attribute: promises.holds_for_function(attribute, changes)
    )


def retype_function(
    module: Module, function: Function, result: Change, parameters: Sequence[Change]
) -> Signature:
    """Returns the old signature. The caller must replace the uses of each argument that changed."""
    old = function.signature
    new = copy(old)
    new.result, new.prefix = result.new, promises.of_result(old.prefix, result)
    new.suffix = _function_attributes(module, old.suffix, [result, *parameters])
    new.arguments = []
    for argument, change in zip(old.arguments, parameters, strict=True):
        attributes = _parameter_attributes(argument.attributes, change, result)
        if change.new is change.old:
            argument.attributes = attributes
        else:
            argument = Argument(change.new, argument.name, attributes)
        new.arguments.append(argument)
    function.set_signature(new)
    function.changed |= new.result is not old.result or new.arguments != old.arguments
    return old


def retype_call(
    module: Module,
    call: Call,
    operands: Sequence[Value],
    result: Change,
    parameters: Sequence[Change],
) -> Call:
    """A call like `call` on all new `operands`, for the caller to append."""
    new = call.remade(result.new, operands)
    new.prefix = promises.of_result(call.prefix, result)
    new.suffix = _function_attributes(module, call.suffix, [result, *parameters])
    new.argument_attributes = [
        _parameter_attributes(attributes, change, result)
        for attributes, change in zip(call.argument_attributes, parameters, strict=True)
    ]
    if call.signature:
        fixed = parameters[: len(call.signature.parameters)]
        new.signature = function_type(result.new, (c.new for c in fixed), call.signature.variadic)
    if result.new is result.old:
        new.metadata = call.attachments(but=("dbg",))
    else:
        new.metadata = promises.metadata(call, result)
    return new
