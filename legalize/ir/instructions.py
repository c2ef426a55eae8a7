"""Instructions and blocks. Each class is one printed form, shared by the opcodes that use it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .layout import Step, steps
from .types import I1, LABEL, PTR, VOID, FunctionType, Type, struct_type
from .values import Attributes, Constant, Local, Symbol, Value, format_attributes

BINARY_OPCODES = frozenset(
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem".split()
)
CAST_OPCODES = frozenset(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp "
    "ptrtoint ptrtoaddr inttoptr bitcast addrspacecast".split()
)
#: Opcodes that only compute their result.
PURE_OPCODES = BINARY_OPCODES.union(
    CAST_OPCODES,
    "icmp fcmp fneg select freeze phi getelementptr extractelement insertelement "
    "shufflevector extractvalue insertvalue".split(),
)

FAST_MATH_FLAGS = frozenset("fast nnan ninf nsz arcp contract afn reassoc".split())

Flags = tuple[str, ...]
AnyInstruction = TypeVar("AnyInstruction", bound="Instruction")
_ATTACHMENT = re.compile(r", !(\S+) (![^,]+)")
_NUMBER_OR_POINTER = r"((nx)?v\d+)?([ifp]\d+|bf16|ppcf128)"
_AGGREGATE_OR_TARGET_TYPE = r"(a\d|sl?_|t(spirv|dx|amdgcn|aarch64|riscv)\.).*"
_OVERLOAD = re.compile(rf"(\.{_NUMBER_OR_POINTER}|\.{_AGGREGATE_OR_TARGET_TYPE})+$")


def _typed(values: Sequence[Value]) -> str:
    return ", ".join([f"{v.type.text} {v.ref}" for v in values])


def _ordered(scope: str, *orderings: str) -> str:
    return " ".join([f' syncscope("{scope}")' if scope else "", *orderings])


class Block(Local):
    """A basic block."""

    __slots__ = ("instructions",)

    def __init__(self, name: str | None = None) -> None:
        super().__init__(LABEL, name)
        #: In order; the last is the terminator.
        self.instructions: list[Instruction] = []

    @property
    def successors(self) -> list[Block]:
        """One entry for each edge, so a block can appear twice."""
        return [v for v in self.instructions[-1].operands if isinstance(v, Block)]

    def phis(self) -> Iterator[Phi]:
        for instruction in self.instructions:
            if not isinstance(instruction, Phi):
                return
            yield instruction


class Instruction(Local):
    """An instruction, which is also the value that it computes.

    One that only lists typed operands, as `select`, `br` and `freeze` do, has no subclass.
    """

    __slots__ = (
        "block",
        "flags",
        "metadata",
        "opcode",
        "operands",
        "operation",
        "origin",
        "source",
    )

    def __init__(self, opcode: str, ty: Type, operands: list[Value], flags: Flags = ()) -> None:
        # The base initializers are spelt out: this is the tool's hottest function.
        self.type = ty
        self.defined = False
        self.ones = ty.mask
        self.signs = 1
        self.name = None
        self.ref = ""
        #: As LLVM prints it, such as "udiv".
        self.opcode = opcode
        #: The opcode, or for a call to an intrinsic its name, such as "ctpop".
        self.operation = opcode
        #: A list of `Value`.
        self.operands = operands
        #: The keywords after the opcode, such as "nuw". A comparison's predicate is the last.
        self.flags = flags
        #: Attachments as printed: ", !dbg !7, !tbaa !3".
        self.metadata = ""
        #: The line that was read; empty for an instruction that a pass made.
        self.source = ""
        #: For one that a pass made: the line of the input that it helps to replace.
        self.origin = ""
        #: Where a builder placed it, if more code can follow it there.
        self.block: Block | None = None

    def format(self) -> str:
        """The instruction without its result name and attachments."""
        if self.opcode == "ret" and not self.operands:
            return "ret void"
        return f"{self._head()} {_typed(self.operands)}"

    def _head(self) -> str:
        return " ".join((self.opcode, *self.flags)) if self.flags else self.opcode

    def remade(self: AnyInstruction, ty: Type, operands: Sequence[Value]) -> AnyInstruction:
        """The same operation on other operands, without name or attachments."""
        twin = object.__new__(type(self))
        Instruction.__init__(twin, self.opcode, ty, list(operands), self.flags)
        twin.operation = self.operation
        if type(self) is not Instruction:
            for field in self.__slots__:
                setattr(twin, field, getattr(self, field))
        return twin

    @property
    def inputs(self) -> list[Value]:
        """The operands, or for a call its arguments."""
        return self.operands

    @property
    def is_atomic(self) -> bool:
        return self.opcode in ("atomicrmw", "cmpxchg") or "atomic" in self.flags

    @property
    def is_terminator(self) -> bool:
        ends = self.opcode in ("ret", "resume", "unreachable", "cleanupret")
        return ends or any(isinstance(operand, Block) for operand in self.operands)

    def mentioned_types(self) -> list[Type]:
        return [self.type, *(operand.type for operand in self.operands)]

    def attachment(self, kind: str) -> str | None:
        """The node attached as `!kind`, such as "!7"."""
        return dict(_ATTACHMENT.findall(self.metadata)).get(kind) if self.metadata else None

    def has_attachment(self, kind: str) -> bool:
        return f", !{kind} " in self.metadata

    def attachments(self, only: Collection[str] | None = None, but: Collection[str] = ()) -> str:
        """A selection of the attachments, in the form of `metadata`."""
        return "".join(
            f", !{kind} {node}"
            for kind, node in _ATTACHMENT.findall(self.metadata)
            if kind not in but and (only is None or kind in only)
        )


class Binary(Instruction):
    """Arithmetic or a comparison, whose predicate is its last flag."""

    __slots__ = ()

    def format(self) -> str:
        x, y = self.operands
        return f"{self._head() if self.flags else self.opcode} {x.type.text} {x.ref}, {y.ref}"


class Cast(Instruction):
    __slots__ = ()

    def format(self) -> str:
        x = self.operands[0]
        head = self._head() if self.flags else self.opcode
        return f"{head} {x.type.text} {x.ref} to {self.type.text}"


class MemberAccess(Instruction):
    """`extractvalue` or `insertvalue`."""

    __slots__ = ("path",)

    def __init__(self, opcode: str, ty: Type, operands: list[Value], path: Sequence[int]) -> None:
        super().__init__(opcode, ty, operands)
        self.path = tuple(path)

    def format(self) -> str:
        return f"{self.opcode} {_typed(self.operands)}, {', '.join(map(str, self.path))}"


class Access(Instruction):
    """`load` or `store`. The address is the last operand."""

    __slots__ = ("align", "ordering", "scope")

    def __init__(
        self,
        ty: Type,
        operands: list[Value],
        align: int,
        flags: Flags = (),
        ordering: str = "",
        scope: str = "",
    ) -> None:
        super().__init__("store" if ty is VOID else "load", ty, operands, flags)
        #: In bytes.
        self.align = align
        #: Such as "acquire"; empty unless the access is atomic.
        self.ordering = ordering
        #: The `syncscope`, spelt as between its quotes; empty for the whole system.
        self.scope = scope

    @property
    def accessed(self) -> Type:
        """The type that is loaded or stored."""
        return self.operands[0].type if self.type is VOID else self.type

    def format(self) -> str:
        loaded = "" if self.type is VOID else self.type.text + ", "
        ordered = _ordered(self.scope, self.ordering) if self.ordering else ""
        return f"{self._head()} {loaded}{_typed(self.operands)}{ordered}, align {self.align}"


class AtomicUpdate(Instruction):
    """`atomicrmw` or `cmpxchg`. The address is the first operand."""

    __slots__ = ("align", "orderings", "scope", "update")

    def __init__(
        self,
        update: str,
        operands: list[Value],
        align: int,
        orderings: tuple[str, ...],
        scope: str = "",
        flags: Flags = (),
    ) -> None:
        if update == "cmpxchg":
            super().__init__(update, struct_type([operands[1].type, I1]), operands, flags)
        else:
            super().__init__("atomicrmw", operands[1].type, operands, flags)
        #: "cmpxchg", or the operation of an `atomicrmw`, such as "add".
        self.update = update
        self.align = align
        #: One; or for `cmpxchg`, that on success and that on failure.
        self.orderings = orderings
        self.scope = scope

    @property
    def accessed(self) -> Type:
        return self.operands[1].type

    def format(self) -> str:
        head = self._head() if self.opcode == "cmpxchg" else f"{self._head()} {self.update}"
        ordered = _ordered(self.scope, *self.orderings)
        return f"{head} {_typed(self.operands)}{ordered}, align {self.align}"


class Fence(Instruction):
    __slots__ = ("ordering", "scope")

    def __init__(self, ordering: str, scope: str = "") -> None:
        super().__init__("fence", VOID, [])
        self.ordering = ordering
        self.scope = scope

    def format(self) -> str:
        return "fence" + _ordered(self.scope, self.ordering)


class Alloca(Instruction):
    """Its operand, if any, is the element count."""

    __slots__ = ("align", "allocated")

    def __init__(
        self, ty: Type, allocated: Type, align: int, operands: Sequence[Value] = ()
    ) -> None:
        super().__init__("alloca", ty, list(operands))
        self.allocated = allocated
        self.align = align

    def mentioned_types(self) -> list[Type]:
        return [*super().mentioned_types(), self.allocated]

    def format(self) -> str:
        count = f", {_typed(self.operands)}" if self.operands else ""
        space = self.type.text.replace("ptr", "").replace(" ", ", ")
        return f"{self._head()} {self.allocated.text}{count}, align {self.align}{space}"


class GetElementPtr(Instruction):
    """`getelementptr`. The operands are the base and then the indices."""

    __slots__ = ("indexed",)

    def __init__(self, ty: Type, indexed: Type, operands: list[Value], flags: Flags = ()) -> None:
        super().__init__("getelementptr", ty, operands, flags)
        #: The type that the first index steps over.
        self.indexed = indexed

    def mentioned_types(self) -> list[Type]:
        return [*super().mentioned_types(), self.indexed]

    def steps(self) -> Iterator[Step]:
        return steps(self.indexed, self.operands[1:])

    def format(self) -> str:
        return f"{self._head()} {self.indexed.text}, {_typed(self.operands)}"


class Phi(Instruction):
    """Operand k comes from `blocks[k]`."""

    __slots__ = ("blocks",)

    def __init__(self, ty: Type, flags: Flags = ()) -> None:
        super().__init__("phi", ty, [], flags)
        self.blocks: list[Block] = []

    def add_incoming(self, value: Value, block: Block) -> None:
        self.operands.append(value)
        self.blocks.append(block)

    def format(self) -> str:
        pairs = zip(self.operands, self.blocks, strict=True)
        listed = ", ".join([f"[ {value.ref}, {block.ref} ]" for value, block in pairs])
        return f"{self._head()} {self.type.text} {listed}"


class Switch(Instruction):
    """Operands: the selector, the default block, then each case's constant and block."""

    __slots__ = ()

    def format(self) -> str:
        values = self.operands
        cases = " ".join([_typed(values[at : at + 2]) for at in range(2, len(values), 2)])
        return f"switch {_typed(values[:2])} [ {cases} ]"


class Bundle(NamedTuple):
    tag: str
    size: int


@lru_cache(maxsize=4096)
def intrinsic_name(symbol: str) -> str | None:
    """ "ctpop" for `llvm.ctpop.i24`; None for a function that is no intrinsic."""
    name = symbol.strip('"')
    return _OVERLOAD.sub("", name[5:]) if name.startswith("llvm.") else None


class Call(Instruction):
    """`call`, `invoke` or `callbr`.

    Operands: the callee, the arguments, each bundle's values, then any destination blocks.
    """

    __slots__ = (
        "argument_attributes",
        "bundles",
        "forwards_varargs",
        "prefix",
        "signature",
        "suffix",
        "tail",
    )

    def __init__(
        self, ty: Type, callee: Value, arguments: Sequence[Value], prefix: Attributes = ()
    ) -> None:
        super().__init__("call", ty, [callee, *arguments])
        if name := self.intrinsic:
            self.operation = "llvm.trunc" if name == "trunc" else name
        self.tail = ""
        #: Fast-math flags, calling convention and result attributes.
        self.prefix = prefix
        #: Present on a variadic call.
        self.signature: FunctionType | None = None
        self.forwards_varargs = False
        self.argument_attributes: Sequence[Attributes] = ((),) * len(arguments)
        #: Function attributes, as printed.
        self.suffix = ""
        self.bundles: Sequence[Bundle] = ()

    @property
    def callee(self) -> Value:
        return self.operands[0]

    @property
    def arguments(self) -> list[Value]:
        """The operands that are passed to the callee."""
        return self.operands[1 : 1 + len(self.argument_attributes)]

    @property
    def inputs(self) -> list[Value]:
        return self.arguments

    @property
    def intrinsic(self) -> str | None:
        callee = self.operands[0]
        return intrinsic_name(callee.name) if isinstance(callee, Symbol) else None

    def mentioned_types(self) -> list[Type]:
        typed = [a.type for listed in self.argument_attributes for a in listed if a.type]
        return super().mentioned_types() + typed

    def overloaded(self, ty: Type, arguments: Sequence[Value]) -> Call:
        """The same intrinsic at other types. LLVM's parser adds the suffix and the declaration."""
        flags = tuple(a for a in self.prefix if a.name in FAST_MATH_FLAGS)
        call = Call(ty, Symbol(PTR, f"@llvm.{self.intrinsic}"), arguments, flags)
        call.suffix = self.suffix
        return call

    @property
    def is_assembly(self) -> bool:
        return self.callee.ref.startswith("asm ")

    @property
    def callee_name(self) -> str:
        """The name without its `@`; empty for an indirect call."""
        return self.callee.name.strip('"') if isinstance(self.callee, Symbol) else ""

    def alignment(self, argument: int) -> int:
        """The alignment that the call promises of the pointer argument with that index."""
        stated = (int(a.text[6:]) for a in self.argument_attributes[argument] if a.name == "align")
        return next(stated, 1)

    def bundle_operands(self) -> Iterator[tuple[str, list[Value]]]:
        at = 1 + len(self.argument_attributes)
        for tag, size in self.bundles:
            yield tag, self.operands[at : at + size]
            at += size

    def format(self) -> str:
        arguments = ", ".join(
            f"{value.type.text} {format_attributes(attributes)}{value.ref}"
            for value, attributes in zip(self.arguments, self.argument_attributes, strict=True)
        )
        if self.forwards_varargs:
            arguments += ", ..." if arguments else "..."
        head = f"{self.tail}{self.opcode} {format_attributes(self.prefix)}"
        text = f"{head}{(self.signature or self.type).text} {self.callee.ref}({arguments})"
        text += self.suffix
        if self.bundles:
            listed = (f"{tag}({_typed(values)})" for tag, values in self.bundle_operands())
            text += f" [ {', '.join(listed)} ]"
        if self.opcode == "call":
            return text
        normal, *others = (v for v in self.operands if isinstance(v, Block))
        rest = f"unwind {_typed(others)}" if self.opcode == "invoke" else f"[{_typed(others)}]"
        return f"{text} to label {normal.ref} {rest}"


class Verbatim(Instruction):
    """Any other opcode, carried as words around its operands.

    In `words`, a True stands for the next operand with its type, and a False for it without.
    """

    __slots__ = ("words",)

    def __init__(
        self, opcode: str, ty: Type, operands: list[Value], words: Sequence[str | bool]
    ) -> None:
        super().__init__(opcode, ty, operands)
        self.words = words

    def format(self) -> str:
        values = iter(self.operands)
        words = (
            word if isinstance(word, str) else repr(next(values)) if word else next(values).ref
            for word in self.words
        )
        return " ".join((self.opcode, *words))


class DebugRecord(Instruction):
    """`#dbg_value` and its kin. It is no use of its operands and must never affect the code.

    The operands are the location, or a `!DIArgList` of them, then for `#dbg_assign` the address.
    """

    __slots__ = ("assignment", "expression", "is_list", "position", "variable")

    def __init__(self, opcode: str, operands: list[Value], variable: str) -> None:
        super().__init__(opcode, VOID, operands)
        self.variable = variable
        self.is_list = False
        self.expression: Sequence[str] = ()
        #: For `#dbg_assign`: its ID and the address's expression, as printed.
        self.assignment: tuple[str, str] | None = None
        self.position = ""

    @property
    def locations(self) -> list[Value]:
        return self.operands[:-1] if self.assignment else self.operands

    def format(self) -> str:
        if self.opcode == "#dbg_label":
            return f"#dbg_label({self.variable}, {self.position})"
        location = _typed(self.locations).replace("metadata !", "!")
        fields = [f"!DIArgList({location})" if self.is_list else location, self.variable]
        fields.append(f"!DIExpression({', '.join(self.expression)})")
        if self.assignment:
            address = _typed(self.operands[-1:]).replace("metadata !", "!")
            fields += [self.assignment[0], address, self.assignment[1]]
        return f"{self.opcode}({', '.join(fields)}, {self.position})"


def definition(value: Value) -> Instruction | None:
    """The instruction or constant expression that computes `value`."""
    if isinstance(value, ConstantExpression):
        return value.instruction
    return value if isinstance(value, Instruction) else None


class ConstantExpression(Constant):
    """An instruction used as a constant."""

    __slots__ = ("instruction",)
    instruction: Instruction

    def __init__(self, instruction: Instruction) -> None:
        inner = _typed(instruction.operands)
        if isinstance(instruction, Cast):
            inner += " to " + instruction.type.text
        elif isinstance(instruction, GetElementPtr):
            inner = f"{instruction.indexed.text}, {inner}"
        head = " ".join((instruction.opcode, *instruction.flags))
        super().__init__(instruction.type, f"{head} ({inner})", defined=False)
        self._initialize(instruction=instruction)
