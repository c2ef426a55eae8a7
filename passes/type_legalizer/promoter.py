"""`InstPromoter`: visits each instruction of a function and picks its rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from legalize.framework.pass_manager import Context
from legalize.framework.rewriter import FunctionRewriter
from legalize.ir.cfg import split_edge
from legalize.ir.facts import assume
from legalize.ir.instructions import (
    BINARY_OPCODES,
    CAST_OPCODES,
    Access,
    Alloca,
    Block,
    Call,
    ConstantExpression,
    DebugRecord,
    GetElementPtr,
    Instruction,
    MemberAccess,
    Phi,
    definition,
)
from legalize.ir.symbols import Function, Signature, is_kernel
from legalize.ir.types import (
    I32,
    PTR,
    VOID,
    IntType,
    Type,
    VectorType,
    is_aggregate,
    is_mask,
    lane_count,
)
from legalize.ir.values import (
    Constant,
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
from legalize.passes.lowering import bits, forms
from legalize.passes.lowering.builder import Int, Lowered, RuleBuilder
from legalize.passes.lowering.helpers import Helpers
from legalize.passes.lowering.integers.comparisons import compare_with
from legalize.passes.lowering.memory import Place
from legalize.passes.lowering.storage import Storage, packed_value
from legalize.passes.lowering.vectors import across, elementwise
from legalize.passes.lowering.vectors.packed import MASK_LOGIC
from legalize.support.diagnostics import UnsupportedError
from legalize.target.builtins import is_reserved

from . import phis
from .abi import Boundary
from .addresses import Addressing
from .calls import lower_call
from .debug_info import Describer


class Shared(NamedTuple):
    """What the functions of one module have in common."""

    context: Context
    storage: Storage
    boundary: Boundary
    helpers: Helpers
    #: The input's signature, for each function that was retyped.
    signatures: dict[Function, Signature]


class InstPromoter(FunctionRewriter[RuleBuilder]):
    """Each `visit_*` method builds an instruction's replacement, and returns its result."""

    def __init__(self, function: Function, shared: Shared) -> None:
        super().__init__(function, partial(RuleBuilder, shared.helpers))
        self.shared, self.context, self.target = shared, shared.context, shared.context.target
        self._signature = shared.signatures[function]
        self._lowered: dict[Value, Lowered] = {}
        self._open_phis: list[tuple[Phi, Sequence[Phi], int]] = []
        self.rewritten = 0
        self._split_invoke_edges()

    # The walk

    def _split_invoke_edges(self) -> None:
        """An invoke ends its block, so taking its result apart needs a block of its own."""
        blocks = []
        for block in self.function.blocks:
            last = block.instructions[-1]
            blocks.append(block)
            if last.opcode == "invoke" and not self.target.is_legal(last.type):
                blocks.append(split_edge(block, len(last.operands) - 2))
        self.function.blocks = blocks

    def begin(self, instructions: Sequence[Instruction]) -> None:
        self.addressing = Addressing(self.b, self.shared.storage, self.retain)
        narrow = [
            i
            for i in instructions
            if type(i) is Phi and isinstance(i.type, IntType) and not self.target.is_legal(i.type)
        ]
        self._forecast = phis.Forecast(narrow, self.users)
        kernel, receive = is_kernel(self._signature.prefix), self.shared.boundary.receive
        for old, new in zip(
            self._signature.arguments, self.function.signature.arguments, strict=True
        ):
            if old is not new:
                self._lowered[old] = receive(self.b, new, old.type, old.attributes, kernel)

    def visit(self, instruction: Instruction) -> None:
        if not self._needs_work(instruction):
            self.keep(instruction)
            return
        self.rewritten += 1
        try:
            result = self._lower(instruction)
        except UnsupportedError as refusal:
            if instruction.opcode in ("callbr", "landingpad", "phi"):
                raise
            result = self.keep_between_casts(instruction)
            self.refuse(instruction, refusal)
        if result is None:
            return
        if self.target.is_legal(result.type):
            self.replace(instruction, result.parts[0])
        else:
            self._lowered[instruction] = result
            self.succeed(instruction, result.parts)

    def _needs_work(self, i: Instruction) -> bool:
        is_legal, in_memory = self.target.is_legal, self.target.is_legal_in_memory
        if not is_legal(i.type):
            return True
        for operand in i.operands:
            if not is_legal(operand.type):
                return True
        if isinstance(i, Access):
            return not in_memory(i.accessed)
        if isinstance(i, (GetElementPtr, Alloca)):
            return not in_memory(i.allocated if isinstance(i, Alloca) else i.indexed)
        if isinstance(i, Call):
            typed = (a for listed in i.argument_attributes for a in listed if a.name != "range")
            return not all(in_memory(a.type) for a in typed if a.type)
        if self.b.mask_flags and i.opcode in MASK_LOGIC and is_mask(i.type):
            return self.lowered(i.operands[0]) in self.b.mask_flags
        return i.opcode == "bitcast" and (is_mask(i.type) or is_mask(i.operands[0].type))

    def _lower(self, instruction: Instruction) -> Lowered | None:
        return _VISITORS.get(instruction.opcode, InstPromoter.visit_other)(self, instruction)

    def finish(self) -> None:
        for old, new, extension in self._open_phis:
            brought: dict[Block, Sequence[Value]] = {}
            for value, block in zip(old.operands, old.blocks, strict=True):
                if block not in brought:
                    self.b.block = block
                    parts = self.lowered(value).parts
                    if extension:
                        whole = Int(old.type.bits, parts)
                        parts = bits.extended(self.b, whole, signed=extension == phis.SIGN).parts
                    brought[block] = parts
                for phi, part in zip(new, brought[block], strict=True):
                    phi.add_incoming(part, block)

    def follow(self, record: DebugRecord) -> list[DebugRecord]:
        record.operands = [self._described(value) for value in record.operands]
        if all(self.target.is_legal(value.type) for value in record.operands):
            return [record]
        values = [self.lowered(value) for value in record.locations]
        return Describer(self.context).describe(record, values)

    def _described(self, value: Value) -> Value:
        """An operand of a debug record, which must not cause any code."""
        is_plain = isinstance(value, (Undefined, Zero)) or packed_value(value) is not None
        if not isinstance(value, Constant) or (is_plain and not is_aggregate(value.type)):
            return self.replacements.get(value, value)
        if self.target.is_legal(value.type) and not self.context.scanner.suspects(value):
            return value
        return Undefined(value.type if self.target.is_legal(value.type) else I32)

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
        if known := self._lowered.get(value):
            return known
        if self.target.is_legal(value.type):
            return Lowered(value.type, (self.operand(value),))
        return self._constant(value)

    def _operands(self, instruction: Instruction) -> list[Lowered]:
        return list(map(self.lowered, instruction.operands))

    def _constant(self, value: Value) -> Lowered:
        b, ty = self.b, value.type
        parts = self.target.plan(ty).parts
        if isinstance(value, ConstantExpression):
            result = self._lower(value.instruction)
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

    def refuse(self, instruction: Instruction, refusal: UnsupportedError) -> None:
        report = partial(self.context.report, entity=self.function, instruction=instruction)
        if self.context.keep_unsupported:
            report("warning", f"left in place: {refusal.reason}")
        else:
            hint = f"{refusal.hint}, or " if refusal.hint else ""
            report("error", refusal.reason, hint=hint + "leave it in place with --unsupported=keep")

    def retain(self, ty: Type) -> None:
        """Tell the final scan that `ty` stays in this function on purpose."""
        if not self.target.is_legal_in_memory(ty):
            self.context.retain(self.function, ty)

    def is_size(self, ty: Type) -> bool:
        """Whether `ty` is illegal only because the word is narrower than a pointer."""
        is_pointer_wide = ty.scalar.mask == (1 << self.b.layout.bits(PTR)) - 1
        return is_pointer_wide and lane_count(ty) in (1, *self.target.profile.lane_counts)

    def keep_between_casts(self, old: Instruction) -> Lowered | None:
        new = old.remade(old.type, [forms.to_original(self.b, x) for x in self._operands(old)])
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

    # Rules

    def visit_elementwise(self, i: Instruction) -> Lowered:
        return elementwise.apply(self.b, i, self._operands(i))

    def visit_bitcast(self, i: Instruction) -> Lowered:
        return across.bitcast(self.b, self.lowered(i.operands[0]), i.type)

    def visit_freeze(self, i: Instruction) -> Lowered:
        return forms.frozen_parts(self.b, self.lowered(i.operands[0]))

    def visit_select(self, i: Instruction) -> Lowered:
        b, (chooser, x, y) = self.b, self._operands(i)
        if isinstance(chooser.type, VectorType) or isinstance(i.type, IntType):
            result = elementwise.apply(b, i, (chooser, x, y))
        else:
            condition = b.freeze(*chooser.parts) if x.parts[1:] else chooser.parts[0]
            result = Lowered(i.type, tuple(map(partial(b.select, condition), x.parts, y.parts)))
        for part in result.parts if i.metadata else ():
            if isinstance(part, Instruction) and part.opcode == "select" and not part.source:
                part.metadata = part.attachments(only=("dbg",)) + i.attachments(but=("dbg",))
        return result

    def visit_phi(self, i: Instruction) -> Lowered:
        assert isinstance(i, Phi)
        new = [self.b.phi(part) for part in self.target.plan(i.type).parts]
        extension = self._forecast.extension(i) if isinstance(i.type, IntType) else 0
        if extension:
            whole = Int(i.type.bits, tuple(new))
            if extension == phis.SIGN:
                assume(whole.top, signs=whole.spare + 1)
            else:
                assume(whole.top, ones=(1 << whole.top_bits) - 1)
        self._open_phis.append((i, new, extension))
        return Lowered(i.type, tuple(new))

    def visit_switch(self, i: Instruction) -> None:
        """The edges stay as they are, and with them phis and branch weights."""
        b, x = self.b, forms.to_bits(self.b, self.lowered(i.operands[0]))
        cases = [case for case in i.operands[2::2] if isinstance(case, ConstantInt)]
        if x.is_wide:
            # No register holds the value, so switch on the number of the case that matches.
            x, labels = bits.frozen(b, x), [constant(I32, at + 1) for at in range(len(cases))]
            selector: Value = constant(I32, 0)
            for case, label in zip(cases, labels, strict=True):
                selector = b.select(compare_with(b, "eq", x, case.value), label, selector)
        else:
            signed = x.is_sign_extended and not x.is_zero_extended
            selector = bits.extended(b, x, signed).top
            labels = [constant(selector.type, c.signed if signed else c.value) for c in cases]
        new = i.remade(VOID, i.operands)
        new.operands[::2] = [selector, *labels]
        new.metadata = i.attachments(but=("dbg",))
        b.append(new)

    def visit_ret(self, i: Instruction) -> None:
        value = self.lowered(i.operands[0])
        self.b.ret(self.shared.boundary.send(self.b, value, self._signature.prefix))

    def visit_call(self, i: Instruction) -> Lowered | None:
        assert isinstance(i, Call)
        return lower_call(self, i)

    def visit_extractelement(self, i: Instruction) -> Lowered:
        users = self.users.get(i)
        unsigned = bool(users) and all(phis.needed_extension(u) == phis.ZERO for u in users or ())
        vector, index = self._operands(i)
        return across.extract(self.b, vector, index, signed=not unsigned)

    def visit_insertelement(self, i: Instruction) -> Lowered:
        return across.insert(self.b, *self._operands(i))

    def visit_shufflevector(self, i: Instruction) -> Lowered:
        *sources, mask = i.operands
        self.target.plan(i.type)
        picks = [
            lane.value if isinstance(lane, ConstantInt) else None
            for lane in elements_of(mask) or ()
        ]
        return across.shuffle(self.b, list(map(self.lowered, sources)), picks)

    def visit_member(self, i: Instruction) -> Lowered:
        assert isinstance(i, MemberAccess)
        aggregate, *inserted = self._operands(i)
        if inserted:
            return forms.with_member(self.b, aggregate, i.path, inserted[0])
        return forms.member(self.b, aggregate, i.path)

    def visit_access(self, i: Instruction) -> Lowered | None:
        assert isinstance(i, Access)
        if self.is_size(i.accessed) and _is_builtin_variable(i.operands[-1]):
            return self.keep_between_casts(i)
        place = Place(self.b, self.shared.storage, self.operand(i.operands[-1]), i)
        if i.opcode == "load":
            return place.load(i.type)
        place.store(self.lowered(i.operands[0]))
        return None

    def visit_alloca(self, i: Instruction) -> Lowered:
        assert isinstance(i, Alloca)
        width = self.b.layout.index_bits(i.type)
        new = i.remade(i.type, [self.addressing.operand(x, width) for x in self._operands(i)])
        new.allocated = self.shared.storage.type(i.allocated)
        new.metadata, new.defined = i.attachments(but=("dbg",)), True
        return forms.single(self.b.append(new))

    def visit_getelementptr(self, i: Instruction) -> Lowered:
        assert isinstance(i, GetElementPtr)
        return self._each_pointer(partial(self.addressing.element_pointer, i), i)

    def visit_pointer_cast(self, i: Instruction) -> Lowered:
        if not any(self.target.is_dense(x.type) for x in (i, *i.operands)):
            return self.visit_elementwise(i)
        return self._each_pointer(partial(self.addressing.cast, i.opcode), i)

    def _each_pointer(self, rule: elementwise.ScalarRule, i: Instruction) -> Lowered:
        operands = self._operands(i)
        if isinstance(i.type, VectorType) and not all(
            self.target.is_legal(x.type) for x in (i, *i.operands)
        ):
            return elementwise.lanewise(self.b, rule, operands, i.type)
        return rule(operands, i.type)

    def visit_other(self, i: Instruction) -> Lowered | None:
        ty = next(x.type for x in (*i.operands, i) if not self.target.is_legal(x.type))
        if i.opcode in ("atomicrmw", "cmpxchg"):
            raise UnsupportedError(
                f"an atomic operation on {ty} cannot be split",
                hint=f"use an atomic of at most {self.target.word.bits} bits",
            )
        raise UnsupportedError(f"the width of {ty} is part of the meaning of {i.opcode}")


def _is_builtin_variable(pointer: Value) -> bool:
    while (step := definition(pointer)) and step.opcode in ("getelementptr", "addrspacecast"):
        pointer = step.operands[0]
    return isinstance(pointer, Symbol) and is_reserved(pointer.name)


_COMPOUND_CONSTANTS = (ConstantAggregate, ConstantExpression)
_VISITORS: dict[str, Callable[[InstPromoter, Instruction], Lowered | None]] = {
    **dict.fromkeys(
        [*BINARY_OPCODES, *CAST_OPCODES, "icmp", "fcmp", "fneg"], InstPromoter.visit_elementwise
    ),
    **dict.fromkeys(["ptrtoint", "ptrtoaddr", "inttoptr"], InstPromoter.visit_pointer_cast),
    **dict.fromkeys(["extractvalue", "insertvalue"], InstPromoter.visit_member),
    **dict.fromkeys(["load", "store"], InstPromoter.visit_access),
    **dict.fromkeys(["call", "invoke", "callbr"], InstPromoter.visit_call),
    "alloca": InstPromoter.visit_alloca,
    "bitcast": InstPromoter.visit_bitcast,
    "extractelement": InstPromoter.visit_extractelement,
    "freeze": InstPromoter.visit_freeze,
    "getelementptr": InstPromoter.visit_getelementptr,
    "insertelement": InstPromoter.visit_insertelement,
    "phi": InstPromoter.visit_phi,
    "ret": InstPromoter.visit_ret,
    "select": InstPromoter.visit_select,
    "shufflevector": InstPromoter.visit_shufflevector,
    "switch": InstPromoter.visit_switch,
}
