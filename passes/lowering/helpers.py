"""Long sequences become internal functions, one for each operation and type."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from legalize.ir.builder import Builder
from legalize.ir.cfg import reverse_post_order
from legalize.ir.editing import replace_uses, sweep
from legalize.ir.instructions import Block, Call, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Function, Signature
from legalize.ir.types import PTR, VOID, PointerType, struct_type
from legalize.ir.values import Argument, Attribute, Symbol, Value
from legalize.target.profile import HELPER_PREFIX

from .long_structs import LongStructs
from .symbolic import values_in, with_values

#: Above this many bits, multiplication and variable shifts are not written out in place.
INLINE_BITS = 512
#: SPIR-V allows no more. A helper with more operands takes one struct of them.
_MOST_PARAMETERS = 255
T = TypeVar("T")


class _Helper(NamedTuple):
    name: str
    signature: Signature
    blocks: list[Block]
    #: As built in the helper; a call's result has the same shape.
    result: Any


class Helpers:
    """A module's helpers. One joins the module only when a call to it survives."""

    def __init__(self, module: Module, is_spirv: bool) -> None:
        self.module = module
        self.structs = LongStructs(module)
        self._convention = (Attribute.keyword("spir_func"),) if is_spirv else ()
        self._built: dict[str, _Helper] = {}
        self._undefined: dict[str, _Helper] = {}
        self._names: dict[str, _Helper] = {}

    def call(
        self,
        b: Builder,
        name: str,
        body: Callable[..., T],
        *operands: object,
        pure: bool = True,
        convergent: bool = False,
    ) -> T:
        """Call `body(builder, *operands)`, which may be a routine, and gives no poison.

        The values in `operands` become parameters. `name` must tell apart all else about them.
        """
        if name not in self._built:
            attributes = "convergent " * convergent + "nounwind" + " memory(none)" * pure
            helper = self._built[name] = self._build(b, name, body, operands, attributes)
            self._undefined["@" + helper.name] = helper
            self._names[helper.name] = helper
        helper = self._built[name]
        ty, arguments = helper.signature.result, [_frozen(b, x) for x in values_in(operands)]
        if len(arguments) > _MOST_PARAMETERS:
            arguments = [self.structs.build(b, helper.signature.arguments[0].type, arguments)]
        if pure:
            call = b.pure_call(helper.name, ty, arguments, self._convention)
        else:
            call = b.append(Call(ty, Symbol(PTR, "@" + helper.name), arguments, self._convention))
        count, call = len(values_in(helper.result)), b.assume(call, defined=True)
        values = self.structs.members(b, call) if count > 1 else [call]
        result: T = with_values(b, helper.result, iter(values))
        return result

    def has_built(self, name: str) -> bool:
        return name in self._names

    def define_callees(self, code: Iterable[Instruction]) -> list[Function]:
        """Add the helpers that `code` calls, at any depth, and return those that are new."""
        added: list[Function] = []
        if not self._undefined:
            return added
        for call in code:
            if isinstance(call, Call) and (helper := self._undefined.pop(call.callee.ref, None)):
                function = self.module.add_function(helper.name, helper.signature, helper.blocks)
                added += [function, *self.define_callees(function.instructions())]
        return added

    def _build(
        self, caller: Builder, name: str, body: Callable[..., Any], operands: Any, attributes: str
    ) -> _Helper:
        b = caller.for_function(Block("entry"))
        arguments = [Argument(value.type) for value in values_in(operands)]
        given: Sequence[Value] = arguments
        if len(arguments) > _MOST_PARAMETERS:
            arguments = [Argument(struct_type(x.type for x in arguments))]
            given = self.structs.members(b, arguments[0])
        parameters = with_values(b, operands, (b.assume(x, defined=True) for x in given))
        result = body(b, *parameters)
        returned = values_in(result)
        if len(returned) > 1:
            returned = [self.structs.build(b, struct_type(x.type for x in returned), returned)]
        b.ret(*returned)
        blocks = reverse_post_order(b.entry)
        replace_uses(blocks, b.assumptions())
        sweep(blocks, (), b.pure_calls())
        signature = Signature(
            returned[0].type if returned else VOID,
            arguments,
            (Attribute.keyword("internal"), *self._convention),
            " " + self.module.attribute_groups.add(attributes),
        )
        symbol = HELPER_PREFIX + "_".join(re.findall(r"\w+", name, re.ASCII))
        return _Helper(self.module.unused_name(symbol, self._names), signature, blocks, result)


def _frozen(b: Builder, argument: Value) -> Value:
    """A helper only accesses memory through a pointer, which is undefined for poison anyway."""
    return argument if isinstance(argument.type, PointerType) else b.freeze(argument)
