"""Reads a function body from LLVM's canonical print."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from .instructions import (
    BINARY_OPCODES,
    CAST_OPCODES,
    Access,
    Alloca,
    AtomicUpdate,
    Binary,
    Block,
    Bundle,
    Call,
    Cast,
    DebugRecord,
    Fence,
    GetElementPtr,
    Instruction,
    MemberAccess,
    Phi,
    Switch,
    Verbatim,
)
from .parser import LimitError, Parser, result_type
from .types import (
    I1,
    LABEL,
    METADATA,
    PTR,
    TOKEN,
    VOID,
    ScalableType,
    Type,
    VectorType,
    member_type,
    pointer_type,
    shaped_like,
)
from .values import Argument, Attributes, Constant, ConstantInt, Value

# The cases of a switch, the clauses of a landingpad and the labels of an invoke.
_CONTINUATION = re.compile(r"\n(?:    +(?![ #])|  (?=\]))")
_LABEL = re.compile(r'"[^"]*"|[^:]+')
_ATTACHMENTS = re.compile(r'(?:, ![^\s"]+ ![^\s"]+)+$')


class _Forward(Value):
    """Stands for a value that is defined further down."""

    __slots__ = ()


#: Their other fields cannot change, so copies may share them.
_PLAIN_FORMS = frozenset([Instruction, Binary, Cast, Access, Alloca, GetElementPtr])


def _copy(i: Instruction, operands: list[Value]) -> Instruction:
    twin = i.remade(i.type, operands)
    twin.ref, twin.name, twin.metadata = i.ref, i.name, i.metadata
    return twin


def _model_of(i: Instruction) -> Instruction | None:
    """Of constants only integers are shared, since they are shared anyway."""
    if type(i) not in _PLAIN_FORMS:
        return None
    operands: list[Value] = [
        x if isinstance(x, Constant) else _Forward(x.type, x.ref) for x in i.operands
    ]
    return _copy(i, operands) if {*map(type, operands)} <= {ConstantInt, _Forward} else None


class BodyReader(Parser):
    def __init__(self, struct_bodies: Mapping[str, str]) -> None:
        super().__init__(struct_bodies)
        self._locals: dict[str, Value] = {}
        self._looked_ahead = False
        #: Compilers repeat themselves. A line that has been met twice has a model to copy.
        self._models: dict[str, Instruction | None] = {}

    def read(self, text: str, arguments: Sequence[Argument]) -> list[Block]:
        """The blocks in `text`, the lines between a definition's braces."""
        unnamed = [a for a in arguments if a.name is None]
        known: dict[str, Value] = {f"%{number}": a for number, a in enumerate(unnamed)}
        self._locals = known
        known.update({f"%{a.name}": a for a in arguments if a.name is not None})
        for ref, argument in known.items():
            argument.ref = ref
        blocks = [self._block(f"%{len(unnamed)}")] if text[0] == " " else []
        incomplete = []
        for line in _CONTINUATION.sub(" ", text).split("\n"):
            if line[:1] == " ":
                blocks[-1].instructions.append(instruction := self._instruction(line))
                if self._looked_ahead:
                    incomplete.append(instruction)
                    self._looked_ahead = False
            elif label := _LABEL.match(line):
                blocks.append(self._block("%" + label[0]))
        for user in incomplete:
            user.operands = [known[v.ref] if type(v) is _Forward else v for v in user.operands]
        return blocks

    def _block(self, ref: str) -> Block:
        block = self._locals.get(ref)
        if not isinstance(block, Block):
            block = self._locals[ref] = Block(None if ref[1].isdigit() else ref[1:])
            block.ref = ref
        return block

    def value(self, ty: Type) -> Value:
        if self.tokens[-1][0] != "%":
            return super().value(ty)
        ref = self.tokens.pop()
        return self._locals.get(ref) or self._ahead(ty, ref)

    def _ahead(self, ty: Type, ref: str) -> Value:
        if ty is LABEL:
            return self._block(ref)
        self._looked_ahead = True
        return _Forward(ty, ref)

    def _instruction(self, line: str) -> Instruction:
        if model := self._models.get(line):
            known = self._locals.get
            operands = [
                x if type(x) is ConstantInt else known(x.ref) or self._ahead(x.type, x.ref)
                for x in model.operands
            ]
            instruction = _copy(model, operands)
        else:
            instruction = self._parse(line)
            self._models[line] = _model_of(instruction) if line in self._models else None
        instruction.source = line
        if instruction.ref:
            self._locals[instruction.ref] = instruction
        return instruction

    def _parse(self, line: str) -> Instruction:
        attachments = _ATTACHMENTS.search(line) if ", !" in line and line[2] != " " else None
        self.start(line[: attachments.start()] if attachments else line)
        pop = self.tokens.pop
        ref, opcode = "", pop()
        if opcode[0] == "%":
            ref, _, opcode = opcode, pop(), pop()
        instruction = _FORMS.get(opcode, BodyReader._verbatim)(self, opcode)
        if attachments:
            instruction.metadata = attachments[0]
        if ref:
            instruction.ref = ref
            instruction.name = None if ref[1].isdigit() else ref[1:]
        return instruction

    def _operands(self) -> list[Value]:
        """Typed values, for as long as a comma is followed by a type."""
        operands = [self.value(self.type())]
        while self.accept(",") and self.at_type():
            operands.append(self.value(self.type()))
        return operands

    def _binary(self, opcode: str) -> Instruction:
        flags = self.flags()
        compares = opcode in ("icmp", "fcmp")
        if compares:
            flags += (self.tokens.pop(),)
        ty = self.type()
        x, _, y = self.value(ty), self.tokens.pop(), self.value(ty)
        return Binary(opcode, shaped_like(ty, I1) if compares else ty, [x, y], flags)

    def _cast(self, opcode: str) -> Instruction:
        flags, operand, _ = self.flags(), self.value(self.type()), self.tokens.pop()
        return Cast(opcode, self.type(), [operand], flags)

    def _listed(self, opcode: str) -> Instruction:
        flags, operands = self.flags(), self._operands()
        return Instruction(opcode, result_type(opcode, operands), operands, flags)

    def _terminator(self, opcode: str) -> Instruction:
        return Instruction(
            opcode, VOID, [] if self.tokens[-1] in ("void", "") else self._operands()
        )

    def _member_access(self, opcode: str) -> Instruction:
        operands = self._operands()
        path = [int(index) for index in self.rest().split(",")]
        ty = operands[0].type
        for index in path if opcode == "extractvalue" else ():
            ty = member_type(ty, index)
        return MemberAccess(opcode, ty, operands, path)

    def _access(self, opcode: str) -> Instruction:
        flags, ty = self.flags(), VOID
        if opcode == "load":
            ty, _ = self.type(), self.tokens.pop()
        operands, align = self._operands(), int(self.tokens[1])
        if "atomic" not in flags:
            return Access(ty, operands, align, flags)
        scope = self._scope()
        return Access(ty, operands, align, flags, self.tokens.pop(), scope)

    def _scope(self) -> str:
        if not self.accept("syncscope"):
            return ""
        _, quoted, _ = self.tokens.pop(), self.tokens.pop(), self.tokens.pop()
        return quoted[1:-1]

    def _orderings(self) -> list[str]:
        orderings = []
        while not self.accept(","):
            orderings.append(self.tokens.pop())
        return orderings

    def _atomic_update(self, opcode: str) -> Instruction:
        flags, pop = self.flags(), self.tokens.pop
        update = opcode if opcode == "cmpxchg" else pop()
        operands, scope, orderings = self._operands(), self._scope(), self._orderings()
        return AtomicUpdate(update, operands, int(self.tokens[1]), tuple(orderings), scope, flags)

    def _fence(self, opcode: str) -> Instruction:
        scope = self._scope()
        return Fence(self.tokens.pop(), scope)

    def _alloca(self, opcode: str) -> Instruction:
        flags, allocated, _ = self.flags(), self.type(), self.tokens.pop()
        count = self._operands() if self.at_type() else []
        numbers = [int(word) for word in self.rest().split() if word.isdigit()]
        alloca = Alloca(pointer_type(*numbers[1:]), allocated, numbers[0], count)
        alloca.flags = flags
        return alloca

    def _getelementptr(self, opcode: str) -> Instruction:
        flags, indexed, _ = self.flags(), self.type(), self.tokens.pop()
        operands = self._operands()
        ty = operands[0].type
        for index in operands[1:]:
            if isinstance(index.type, (VectorType, ScalableType)) and not ty.members:
                ty = shaped_like(index.type, ty)
        return GetElementPtr(ty, indexed, operands, flags)

    def _phi(self, opcode: str) -> Instruction:
        flags, pop = self.flags(), self.tokens.pop
        phi = Phi(self.type(), flags)
        while self.accept("["):
            value, _, block, _ = self.value(phi.type), pop(), self._block(pop()), pop()
            phi.add_incoming(value, block)
            self.accept(",")
        return phi

    def _switch(self, opcode: str) -> Instruction:
        operands, _ = self._operands(), self.tokens.pop()
        return Switch(opcode, VOID, operands + self.until("]", self.typed_value))

    def _call(self, opcode: str) -> Instruction:
        tail = ""
        if opcode.endswith("tail"):
            tail, opcode = opcode + " ", self.tokens.pop()
        prefix, ty = self.attributes(), self.type()
        signature = self.signature(ty) if self.tokens[-1] == "(" else None
        callee, _ = self.value(PTR), self.tokens.pop()
        listed = self.until(")", self._argument)
        arguments = [argument for argument in listed if argument is not None]
        call = Call(ty, callee, [value for value, _ in arguments], prefix)
        call.opcode, call.tail, call.signature = opcode, tail, signature
        call.forwards_varargs = None in listed
        call.argument_attributes = [attributes for _, attributes in arguments]
        while self.tokens[-1] not in ("[", "to", ""):
            call.suffix += " " + self.tokens.pop()
        if self.accept("["):
            call.bundles = self.until("]", lambda: self._bundle(call))
        while self.tokens[-1]:
            if self.tokens.pop() == "label":
                call.operands.append(self.value(LABEL))
        return call

    def _argument(self) -> tuple[Value, Attributes] | None:
        if self.accept("..."):
            return None
        ty = self.type()
        if ty is METADATA and self.at_type():
            raise LimitError("a value passed as metadata is not supported")
        attributes = self.attributes()
        return self.value(ty), attributes

    def _bundle(self, call: Call) -> Bundle:
        tag, _ = self.tokens.pop(), self.tokens.pop()
        values = self.until(")", self.typed_value)
        call.operands += values
        return Bundle(tag, len(values))

    def _debug_record(self, opcode: str) -> Instruction:
        pop = self.tokens.pop
        pop()
        if opcode == "#dbg_label":
            record = DebugRecord(opcode, [], pop())
        else:
            is_list = self.accept("!DIArgList") and self.accept("(")
            locations = self.until(")", self.typed_value) if is_list else [self._location()]
            _, variable, _, _, _ = pop(), pop(), pop(), pop(), pop()
            record = DebugRecord(opcode, locations, variable)
            record.is_list, record.expression = is_list, self.until(")", pop)
        if opcode == "#dbg_assign":
            _, identifier, _, address, _ = pop(), pop(), pop(), self._location(), pop()
            record.operands.append(address)
            record.assignment = identifier, pop() + self.group()
        record.position = self.tokens[-2]
        return record

    def _location(self) -> Value:
        return self.typed_value() if self.at_type() else self.value(METADATA)

    def _verbatim(self, opcode: str) -> Instruction:
        words: list[str | bool] = []
        operands: list[Value] = []
        ty = TOKEN if opcode in ("catchswitch", "catchpad", "cleanuppad") else VOID
        if opcode == "landingpad":
            words.append((ty := self.type()).text)
        while token := self.tokens[-1]:
            if words and words[-1] in ("within", "from"):
                operands.append(self.value(TOKEN))
                words.append(False)
            elif opcode == "va_arg" and len(words) == 2:
                words.append((ty := self.type()).text)
            elif self.at_type() and (token != "[" or self.tokens[-2].isdigit()):
                operands.append(self.typed_value())
                words.append(True)
            else:
                words.append(self.tokens.pop())
        return Verbatim(opcode, ty, operands, words)


_FORMS: dict[str, Callable[[BodyReader, str], Instruction]] = {
    opcode: form
    for form, opcodes in (
        (BodyReader._binary, [*BINARY_OPCODES, "icmp", "fcmp"]),
        (BodyReader._cast, CAST_OPCODES),
        (BodyReader._listed, ["select", "freeze", "fneg"]),
        (BodyReader._listed, ["extractelement", "insertelement", "shufflevector"]),
        (BodyReader._terminator, ["ret", "br", "resume", "unreachable"]),
        (BodyReader._member_access, ["extractvalue", "insertvalue"]),
        (BodyReader._access, ["load", "store"]),
        (BodyReader._atomic_update, ["atomicrmw", "cmpxchg"]),
        (BodyReader._fence, ["fence"]),
        (BodyReader._alloca, ["alloca"]),
        (BodyReader._getelementptr, ["getelementptr"]),
        (BodyReader._phi, ["phi"]),
        (BodyReader._switch, ["switch"]),
        (BodyReader._call, ["call", "invoke", "callbr", "tail", "musttail", "notail"]),
        (BodyReader._debug_record, ["#dbg_value", "#dbg_declare", "#dbg_declare_value"]),
        (BodyReader._debug_record, ["#dbg_assign", "#dbg_label"]),
    )
    for opcode in opcodes
}
