"""`InstPromoter`: visits each instruction of a function and picks its rule."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.cfg import with_edges_split
from legalize.ir.instructions import (
    Access,
    Alloca,
    Block,
    Call,
    DebugRecord,
    GetElementPtr,
    Instruction,
    Phi,
)
from legalize.ir.symbols import Function, is_kernel
from legalize.ir.types import (
    I32,
    IntType,
    is_aggregate,
    is_mask,
)
from legalize.ir.values import (
    Constant,
    Undefined,
    Value,
    Zero,
)
from legalize.support.diagnostics import UnsupportedError

from ..lowering import bits
from ..lowering.builder import Int, Lowered
from ..lowering.storage import packed_value
from . import phis
from .conversions import refuse_saturated_truncations
from .debug_info import Describer
from .instructions import RULES, refuse_other
from .long_values import ACCESSES, PartTree, Window
from .site import Shared, Site


class InstPromoter(Site):
    """Replaces each instruction that has an illegal type, and fills the phis last."""

    def __init__(self, function: Function, shared: Shared) -> None:
        super().__init__(function, shared)
        self._open_phis: list[tuple[Phi, Sequence[Phi], int]] = []
        self.rewritten = 0
        self._split_invoke_edges()

    def _split_invoke_edges(self) -> None:
        """An invoke ends its block, so taking its result apart needs a block of its own."""
        ends = ((block, block.instructions[-1]) for block in self.function.blocks)
        edges = [
            (block, len(last.operands) - 2)
            for block, last in ends
            if last.opcode == "invoke" and not self.target.is_legal(last.type)
        ]
        self.function.blocks = with_edges_split(self.function.blocks, edges)

    def begin(self, instructions: Sequence[Instruction]) -> None:
        refuse_saturated_truncations(self, instructions)
        narrow = [
            i
            for i in instructions
            if type(i) is Phi and isinstance(i.type, IntType) and not self.target.is_legal(i.type)
        ]
        self._forecast = phis.Forecast(narrow, self.users)
        kernel, receive = is_kernel(self.signature.prefix), self.shared.boundary.receive
        for old, new in zip(
            self.signature.arguments, self.function.signature.arguments, strict=True
        ):
            if old is not new:
                self.parts_of[old] = receive(self.b, new, old.type, old.attributes, kernel)

    def visit(self, instruction: Instruction) -> None:
        if not self._needs_work(instruction):
            self.keep(instruction)
            return
        self.rewritten += 1
        try:
            result = self.lower(instruction)
        except UnsupportedError as refusal:
            if instruction.opcode in ("callbr", "landingpad", "phi"):
                raise
            result = self.keep_between_casts(instruction)
            self.context.refuse(self.function, instruction, refusal)
        if result is None:
            return
        if self.target.is_legal(result.type):
            self.replace(instruction, result.parts[0])
        else:
            self.parts_of[instruction] = result
            self.succeed(instruction, result.parts)

    def _needs_work(self, i: Instruction) -> bool:
        is_legal, in_memory = self.target.is_legal, self.target.is_legal_in_memory
        if not is_legal(i.type):
            return True
        for operand in i.operands:
            if not is_legal(operand.type):
                return True
        if self.b.mask_flags and self.reads_packed_mask(i):
            return True
        if isinstance(i, Access):
            return not in_memory(i.accessed)
        if isinstance(i, (GetElementPtr, Alloca)):
            return not in_memory(i.allocated if isinstance(i, Alloca) else i.indexed)
        if i.operation == "experimental.memset.pattern":
            return not in_memory(i.inputs[1].type)
        if isinstance(i, Call):
            typed = (a for listed in i.argument_attributes for a in listed if a.name != "range")
            return not all(in_memory(a.type) for a in typed if a.type)
        return i.opcode == "bitcast" and (is_mask(i.type) or is_mask(i.operands[0].type))

    def lower(self, instruction: Instruction) -> Lowered | None:
        if type(instruction) is Phi:
            return self._open_phi(instruction)
        if instruction.opcode in ACCESSES and (window := self.long_values.window(instruction)):
            return self._through_window(instruction, window)
        return RULES.get(instruction.opcode, refuse_other)(self, instruction)

    def _through_window(self, access: Instruction, window: Window) -> Lowered | None:
        """The result of a write stays a tree in `long_values`, until all its parts are wanted."""
        whole, values = access.operands[0], self.long_values
        if whole not in values.trees or isinstance(whole, Constant):  # whose code may be elsewhere
            values.trees[whole] = PartTree.of(self.lowered(whole).parts)
        if access.opcode.startswith("extract"):
            return values.read(self.b, access, window)
        written = values.write(self.b, access, window, self.lowered(access.operands[1]))
        self.succeed(access, written.parts)
        return None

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

    def _open_phi(self, i: Phi) -> Lowered:
        new = [self.b.phi(part) for part in self.target.plan(i.type).parts]
        extension = self._forecast.extension(i) if isinstance(i.type, IntType) else 0
        self._open_phis.append((i, new, extension))
        if not extension:
            return Lowered(i.type, tuple(new))
        whole = Int(i.type.bits, tuple(new))
        return Lowered(i.type, bits.assume_extended(self.b, whole, extension == phis.SIGN).parts)
