"""`Softener`: visits each instruction, and computes it in software or carries its bits along."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.ir.instructions import (
    Access,
    Alloca,
    AtomicUpdate,
    Call,
    DebugRecord,
    GetElementPtr,
    Instruction,
    MemberAccess,
    Phi,
)
from legalize.ir.symbols import Function, Signature, is_kernel
from legalize.ir.types import BFLOAT, VOID, Type, is_aggregate, member_types
from legalize.ir.values import Constant, ConstantFloat, Symbol, Value
from legalize.support.diagnostics import UnsupportedError

from ..lowering import promises
from ..lowering.long_structs import SHORT
from ..lowering.signatures import retype_call
from . import builtins, memory, operations, shortcuts
from .builtins.names import is_defined_by_no_module, pointed_to_floats
from .site import Shared, Site

#: What `SPV_KHR_bfloat16` has beyond moving bits.
_BFLOAT_CONVERSIONS = ("fpext", "fptrunc", "fptoui", "fptosi", "uitofp", "sitofp")
#: The intrinsics that do not look into their floats, by the start of their names.
_MOVES = tuple(
    "masked. vector.reverse vector.extract vector.insert vector.splice vector.interleave "
    "vector.deinterleave experimental.vector.compress experimental.memset.pattern ssa.copy "
    "fake.use is.constant".split()
)
_MOST_FIELDS = 1 << 22
_HINT = "pass the value in legal types, or through memory"


class Softener(Site):
    def __init__(self, function: Function, old: Signature, shared: Shared) -> None:
        super().__init__(function, shared)
        self._old = old
        self._open_phis: list[tuple[Phi, Phi]] = []

    def begin(self, instructions: Sequence[Instruction]) -> None:
        self._limit_member_accesses(instructions)
        for old, new in zip(self._old.arguments, self.function.signature.arguments, strict=True):
            if new.type is not self.softened(old.type):
                self.replacements[old] = memory.from_bytes(self, new, old.type)
            elif new is not old:
                self.replacements[old] = new

    def _limit_member_accesses(self, instructions: Sequence[Instruction]) -> None:
        """A softened struct has no name, so each access spells out all its fields."""
        types = (i.operands[0].type for i in instructions if isinstance(i, MemberAccess))
        long = (ty for ty in types if len(ty.members) > SHORT and self.shared.is_soft(ty))
        if sum(len(ty.members) for ty in long) > _MOST_FIELDS:
            raise UnsupportedError(
                f"accesses to softened structs would spell out over {_MOST_FIELDS:,} fields",
                hint="keep a long struct in memory, or make it an array",
            )

    def needs_work(self, i: Instruction) -> bool:
        if any(map(self.shared.is_soft, i.mentioned_types())) or self._software_formats(i):
            return True
        return any(isinstance(x, Constant) and self.operand(x) is not x for x in i.operands)

    def _software_formats(self, i: Instruction) -> list[Type]:
        """The floats of `i` with which the device cannot do what `i` does."""
        types = [ty.scalar for ty in (i.type, *(x.type for x in i.inputs))]
        if callee := self._provided_callee(i):
            types += pointed_to_floats(callee)
        elif not operations.computes(i):
            return []
        is_uncovered = (
            self.context.profile.is_written_as_spirv and i.opcode not in _BFLOAT_CONVERSIONS
        )
        if is_uncovered and BFLOAT in types and (not callee or builtins.computes(self, i)):
            return [BFLOAT]
        return list(filter(self.shared.is_soft, types))

    def _provided_callee(self, i: Instruction) -> Function | None:
        if not isinstance(i, Call) or not isinstance(i.callee, Symbol) or i.intrinsic:
            return None
        callee = self.context.module.function(i.callee.name)
        return callee if callee and is_defined_by_no_module(self.context.module, callee) else None

    def visit(self, instruction: Instruction) -> None:
        if not self.needs_work(instruction):
            self.keep(instruction)
            return
        self.context.count("instructions rewritten")
        try:
            result = self._rewrite(instruction)
        except UnsupportedError as refusal:
            if instruction.is_terminator or instruction.opcode in ("landingpad", "phi"):
                raise
            result = self._keep_between_casts(instruction)
            self.context.refuse(self.function, instruction, refusal)
        if result and instruction.type is not VOID:
            self.replace(instruction, result)

    def _rewrite(self, i: Instruction) -> Value | None:
        formats = self._software_formats(i)
        if not formats:
            return self._carry(i)
        self.modes(i).refuse_unknown()
        if narrower := shortcuts.narrowed(self, i):
            return narrower
        self.shared.computed.update((ty, None) for ty in formats if ty.bits)
        if isinstance(i, AtomicUpdate):
            return memory.atomic_update(self, i, self.modes(i))
        if isinstance(i, Call) and not i.intrinsic:
            return builtins.lower(self, i)
        return operations.lower(self, i)

    def _carry(self, i: Instruction) -> Value | None:
        """The same instruction on the softened values."""
        b, ty = self.b, self.softened(i.type)
        if isinstance(i, Phi):
            self._open_phis.append((i, phi := b.phi(ty)))
            return phi
        if isinstance(i, Call):
            return self._call(i)
        if isinstance(i, Access):
            return memory.access(self, i)
        operands = list(map(self.operand, i.operands))
        if i.opcode == "bitcast":
            return b.bitcast(operands[0], ty)
        if i.opcode == "va_arg":
            raise UnsupportedError(f"the type {i.type} is part of the meaning of va_arg", _HINT)
        new = i.remade(ty, operands)
        new.metadata = i.attachments(but=("dbg",))
        if isinstance(new, Alloca):
            new.allocated = self.storage.type(new.allocated)
        elif isinstance(new, GetElementPtr):
            new.operands[1:] = self.storage.indices(new.indexed, operands[1:])
            new.indexed = self.storage.type(new.indexed)
        elif i.opcode == "select" and ty is not i.type:
            new.flags, new.metadata = (), promises.metadata(i, self.storage.change(i.type))
            new.metadata = new.attachments(but=("spirv.Decorations",))  # the flags once more
        return b.append(new)

    def _call(self, call: Call) -> Value:
        types = [x.type for x in (call, *call.arguments)]
        soft = next(filter(self.shared.is_soft, types), None)
        fixed = (
            len(call.signature.parameters) if call.signature and not call.intrinsic else len(types)
        )
        if call.intrinsic == "expect.with.probability":  # only a hint, whose weight is a `double`
            return self.operand(call.arguments[0])
        if soft and call.is_assembly:
            raise UnsupportedError(f"inline assembly depends on the type {soft}", _HINT)
        if soft and call.intrinsic and not call.intrinsic.startswith(_MOVES):
            raise UnsupportedError(f"the type {soft} is part of the meaning of {call.callee.ref}")
        if passed := next(filter(self.shared.is_soft, types[1 + fixed :]), None):
            raise UnsupportedError(f"the callee reads the variadic argument as a {passed}", _HINT)
        if is_kernel(call.prefix) and not all(map(self.storage.keeps_layout, types[1:])):
            raise UnsupportedError(
                "this kernel takes an argument as bytes, and cannot be called", _HINT
            )
        result, *parameters = map(self.storage.change, types)
        operands = list(map(self.operand, call.operands))
        if soft and call.intrinsic:  # LLVM's parser adds the suffix and the declaration
            operands[0] = Symbol(call.callee.type, "@llvm." + call.intrinsic)
        new = retype_call(self.context.module, call, operands, result, parameters)
        new.argument_attributes = list(map(self.storage.attributes, new.argument_attributes))
        return self.b.append(new)

    def _keep_between_casts(self, old: Instruction) -> Value:
        operands = [  # an intrinsic may need a literal
            x if isinstance(x, ConstantFloat) else self._cast(self.operand(x), x.type)
            for x in old.operands
        ]
        new = old.remade(old.type, operands)
        new.metadata, new.source = old.attachments(but=("dbg",)), old.source
        new.name = None if self.shared.is_soft(old.type) else old.name
        for ty in filter(self.shared.is_soft, old.mentioned_types()):
            self.context.retain(self.function, ty)
        return self._cast(self.b.append(new), self.softened(old.type))

    def _cast(self, value: Value, ty: Type) -> Value:
        b = self.b
        if value.type is ty or not is_aggregate(ty):
            return b.bitcast(value, ty)
        members = enumerate(member_types(ty))
        return b.aggregate(ty, [self._cast(b.extract_value(value, at), m) for at, m in members])

    def finish(self) -> None:
        for old, new in self._open_phis:
            new.operands, new.blocks = self.incoming(old), old.blocks

    def follow(self, record: DebugRecord) -> list[DebugRecord]:
        record.operands = list(map(self.operand, record.operands))
        return [record]
