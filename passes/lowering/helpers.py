"""Long sequences become internal functions, one for each operation and width."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from legalize.framework.rewriter import sweep
from legalize.ir.cfg import reverse_post_order
from legalize.ir.instructions import Block, Call, Instruction
from legalize.ir.module import Module
from legalize.ir.symbols import Signature
from legalize.ir.types import struct_type
from legalize.ir.values import Argument, Attribute, Value
from legalize.target.actions import Target

from .bits import frozen
from .builder import Int, RuleBuilder

#: Above this many bits, multiplication and variable shifts are not written out in place.
INLINE_BITS = 512


class _Helper(NamedTuple):
    name: str
    signature: Signature
    blocks: list[Block]
    #: As built in the helper; a call's results have the same shape.
    results: Sequence[Int]


def _shaped_like(shapes: Iterable[Int], parts: Iterator[Value]) -> list[Int]:
    return [Int(shape.bits, tuple(islice(parts, len(shape.parts)))) for shape in shapes]


class Helpers:
    """A module's helpers. One joins the module only when a call to it survives."""

    def __init__(self, module: Module, target: Target) -> None:
        self.module = module
        self.target = target
        self._convention = (Attribute.keyword("spir_func"),) * module.triple.startswith("spir")
        self._built: dict[str, _Helper] = {}
        self._undefined: dict[str, _Helper] = {}

    def call(
        self, b: RuleBuilder, operation: str, body: Callable[..., Sequence[Int]], *operands: Int
    ) -> list[Int]:
        """Call `body(builder, *operands)`, which may end in any block, and gives no poison."""
        name = "__igc_" + "_".join([operation, *(str(x.bits) for x in operands)])
        if name not in self._built:
            helper = self._build(self.module.unused_name(name), body, operands)
            self._built[name] = self._undefined["@" + helper.name] = helper
        helper = self._built[name]
        ty = helper.signature.result
        arguments = [part for x in operands for part in frozen(b, x).parts]
        call = b.pure_call(helper.name, ty, arguments, self._convention)
        call.defined = True
        parts = [b.extract_value(call, at) for at in range(len(ty.members))] or [call]
        return _shaped_like(helper.results, iter(parts))

    def define_callees(self, code: Iterable[Instruction]) -> None:
        for call in code if self._undefined else ():
            if isinstance(call, Call) and (helper := self._undefined.pop(call.callee.ref, None)):
                added = self.module.add_function(helper.name, helper.signature, helper.blocks)
                self.define_callees(added.instructions())

    def _build(
        self, name: str, body: Callable[..., Sequence[Int]], operands: Sequence[Int]
    ) -> _Helper:
        arguments = [Argument(part.type) for x in operands for part in x.parts]
        for argument in arguments:
            argument.defined = True
        b = RuleBuilder(self, Block("entry"))
        results = body(b, *_shaped_like(operands, iter(arguments)))
        parts = [part for x in results for part in x.parts]
        value = b.aggregate(struct_type(p.type for p in parts), parts) if parts[1:] else parts[0]
        b.ret(value)
        blocks = reverse_post_order(b.entry)
        sweep(blocks, (), b.pure_calls())
        prefix = (Attribute.keyword("internal"), *self._convention)
        signature = Signature(value.type, arguments, prefix, " nounwind memory(none)")
        return _Helper(name, signature, blocks, results)


class Loop:
    """A loop in a helper that runs at least once, carrying some integers from turn to turn."""

    def __init__(self, b: RuleBuilder, *initial: Int) -> None:
        self._b, before, self._body = b, b.block, Block("loop")
        b.branch(self._body)
        b.block = self._body
        self._phis = []
        for part in (part for x in initial for part in x.parts):
            self._phis.append(phi := b.phi(part.type))
            phi.add_incoming(part, before)
            phi.defined = True
        self.carried = _shaped_like(initial, iter(self._phis))

    def repeat_if(self, again: Value, *updated: Int) -> None:
        for phi, part in zip(self._phis, (p for x in updated for p in x.parts), strict=True):
            phi.add_incoming(part, self._body)
        self._b.branch(again, self._body, after := Block("done"))
        self._b.block = after
