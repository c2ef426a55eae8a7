"""The function being rewritten, as its rules see it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial

from legalize.framework.pass_manager import Context
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.instructions import (
    Block,
    ConstantExpression,
    Instruction,
)
from legalize.ir.symbols import Function, Signature
from legalize.ir.types import (
    PTR,
    VOID,
    Type,
    is_aggregate,
    lane_count,
)
from legalize.ir.values import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    Undefined,
    Value,
    Zero,
    elements_of,
    zero,
)
from legalize.support.diagnostics import UnsupportedError

from ..lowering import bits, forms
from ..lowering.builder import Lowered, RuleBuilder
from ..lowering.float_modes import Environment
from ..lowering.helpers import Helpers
from ..lowering.storage import Storage, packed_value
from .abi import Boundary
from .addresses import Addressing
from .long_values import LongValues

_COMPOUND_CONSTANTS = (ConstantAggregate, ConstantExpression)


class Shared:
    """What the functions of one module have in common."""

    def __init__(
        self,
        context: Context,
        storage: Storage,
        boundary: Boundary,
        helpers: Helpers,
        signatures: dict[Function, Signature],
    ) -> None:
        self.context, self.storage = context, storage
        self.boundary, self.helpers = boundary, helpers
        #: The input's signature, for each function that was retyped.
        self.signatures = signatures
        self.environment = Environment(context.module)


class Site(FunctionRewriter[RuleBuilder]):
    """Gives rules their operands in parts, and keeps what they refuse."""

    def __init__(self, function: Function, shared: Shared) -> None:
        super().__init__(function, partial(RuleBuilder, shared.context.target, shared.helpers))
        self.shared, self.context, self.target = shared, shared.context, shared.context.target
        #: As in the input.
        self.signature = shared.signatures[function]
        #: For each value of an illegal type that has been visited.
        self.parts_of: dict[Value, Lowered] = {}
        #: The `musttail` call whose result each block returns as it comes.
        self.forwarded: dict[Block, Value] = {}
        self.long_values = LongValues(self.target)

    @cached_property
    def addressing(self) -> Addressing:
        return Addressing(self.b, self.shared.storage, self.retain)

    def lower(self, instruction: Instruction) -> Lowered | None:
        """Build the replacement of an instruction or a constant expression."""
        raise NotImplementedError

    # Operands

    def operand(self, value: Value) -> Value:
        """What stands for a value of a legal type."""
        if type(value) in _COMPOUND_CONSTANTS and self.context.scanner.suspects(value):
            try:
                return self.shared.storage.relinked(value)
            except UnsupportedError:
                return self._constant(value).parts[0]
        return self.replacements.get(value, value)

    def lowered(self, value: Value) -> Lowered:
        if known := self.parts_of.get(value):
            return known
        if self.target.is_legal(value.type):
            return Lowered(value.type, (self.operand(value),))
        if not isinstance(value, Constant) and (tree := self.long_values.trees.get(value)):
            return self.parts_of.setdefault(value, Lowered(value.type, tuple(tree.parts())))
        return self._constant(value)

    def operands(self, instruction: Instruction) -> list[Lowered]:
        return list(map(self.lowered, instruction.operands))

    def reads_packed_mask(self, i: Instruction) -> bool:
        """Whether `i`, though it may be legal, is cheaper on the bits that its mask was made of."""
        name = i.operation
        if name in bits.MASK_LOGIC or name == "extractelement" or name.startswith("vector.reduce."):
            mask = self.replacements.get(i.inputs[0], i.inputs[0])
            return Lowered(mask.type, (mask,)) in self.b.mask_flags
        return False

    def _constant(self, value: Value) -> Lowered:
        b, ty = self.b, value.type
        parts = self.target.plan(ty).parts
        if isinstance(value, ConstantExpression):
            result = self.lower(value.instruction)
            assert result
            return result
        if isinstance(value, ConstantInt):
            return Lowered(ty, bits.literal(b, ty.bits, value.signed).parts)
        if isinstance(value, Undefined):
            return forms.undefined(b, ty, value.ref)
        if isinstance(value, Zero):
            return Lowered(ty, tuple(map(zero, parts)))
        if self.target.is_dense(ty) and (number := packed_value(value)) is not None:
            return Lowered(ty, bits.literal(b, ty.bits, number).parts)
        inner = [self.lowered(element) for element in elements_of(value) or ()]
        return (forms.from_members if is_aggregate(ty) else forms.from_lanes)(b, ty, inner)

    # What cannot be legalized

    def retain(self, ty: Type) -> None:
        """Tell the final scan that `ty` stays in this function on purpose."""
        if not self.target.is_legal_in_memory(ty):
            self.context.retain(self.function, ty)

    def is_size(self, ty: Type) -> bool:
        """Whether `ty` is illegal only because the word is narrower than a pointer."""
        is_pointer_wide = ty.scalar.mask == (1 << self.b.layout.bits(PTR)) - 1
        return is_pointer_wide and lane_count(ty) in (1, *self.target.profile.lane_counts)

    def keep_between_casts(self, old: Instruction) -> Lowered | None:
        new = old.remade(old.type, [forms.to_original(self.b, x) for x in self.operands(old)])
        # A range would leave a constant of the illegal type in the module's metadata.
        new.metadata, new.source = old.attachments(but=("dbg", "range")), old.source
        self.b.append(new)
        for ty in old.mentioned_types():
            self.retain(ty)
        return (
            None if old.type is VOID else self.after(new, lambda: forms.from_original(self.b, new))
        )

    def after(self, instruction: Instruction, build: Callable[[], Lowered]) -> Lowered:
        """Run `build` where the result of `instruction` is first available."""
        if instruction.opcode != "invoke":
            return build()
        b, block, normal = self.b, self.b.block, instruction.operands[-2]
        assert isinstance(normal, Block)
        b.block, instruction.block = normal, None
        try:
            return build()
        finally:
            b.block = block
