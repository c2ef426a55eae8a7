"""Functions and global variables. Each stays text until a pass asks what is in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from .instructions import Block, Instruction
from .printer import format_body, name_locals
from .reader import BodyReader
from .types import PTR, Type, parameter_list
from .values import Argument, Attributes, Value, format_attributes, has_attribute, without_strings

_SYMBOL = re.compile(r'(?:[^@"]|"[^"]*")*@("[^"]*"|[-\w.$]+)')
_CONVENTION = re.compile(r"\w+cc|cc\d+|(spir|ptx|amdgpu|aarch64)_\w+")
_ADDRESS_SPACE = re.compile(r"addrspace ?\( ?(\d+)")
_KINDS = ("global", "constant", "alias", "ifunc")
_KERNEL_CONVENTIONS = ("spir_kernel", "amdgpu_kernel", "ptx_kernel")


class Signature:
    """A function's first line."""

    def __init__(
        self, result: Type, arguments: Sequence[Argument], prefix: Attributes = (), suffix: str = ""
    ) -> None:
        self.result = result
        self.arguments = list(arguments)
        self.variadic = False
        #: Linkage, calling convention and result attributes.
        self.prefix = prefix
        #: Everything after the parameters, as printed.
        self.suffix = suffix
        #: A declaration's attachments, which it prints first.
        self.attachments = ""


def calling_convention(prefix: Attributes) -> Attributes:
    """The one keyword of a prefix that names it; none for C's."""
    return tuple(a for a in prefix if _CONVENTION.fullmatch(a.name))


def is_kernel(prefix: Attributes) -> bool:
    """Whether a signature's or a call's prefix names a kernel calling convention."""
    return any(has_attribute(prefix, convention) for convention in _KERNEL_CONVENTIONS)


class Entity:
    """A function or global variable."""

    def __init__(self, text: str, reader: BodyReader) -> None:
        #: The text as read, which is what prints unless a pass sets `changed`.
        self.text = text
        #: Set it after an edit. That is optional, and saves the search for what a pass altered.
        self.changed = False
        self._reader = reader

    @cached_property
    def name(self) -> str:
        """As LLVM spells it after `@`, with quotes where it needs them."""
        return self.name_in(self.text)

    @staticmethod
    def name_in(line: str) -> str:
        found = _SYMBOL.match(line)
        assert found
        return found[1]

    def may_use(self, symbol: str) -> bool:
        """False if no name in here holds `symbol`. It is far cheaper than reading."""
        return self.changed or symbol in self.text

    def has_unmarked_edit(self) -> bool:
        """Whether printing would lose something, because `changed` is not set."""
        if self.changed:
            return False
        if vars(self).keys().isdisjoint(["signature", "blocks", "definition"]):  # never read
            return self.name != self.name_in(self.text)
        return self._format() != type(self)(self.text, self._reader)._format()

    def format(self) -> str:
        return self._format() if self.changed else self.text

    def _format(self) -> str:
        raise NotImplementedError


class Function(Entity):
    """A function. Its body is parsed when it is first asked for."""

    @property
    def is_declaration(self) -> bool:
        """Whether it lacks a body."""
        return self.text.startswith("declare")

    @property
    def is_kernel(self) -> bool:
        """Whether it has a kernel's calling convention."""
        return is_kernel(self.signature.prefix)

    def attachment(self, kind: str) -> str | None:
        """The node attached to the definition as `!kind`, such as "!7"."""
        found = re.search(rf" !{re.escape(kind)} (!\d+)", without_strings(self.signature.suffix))
        return found[1] if found else None

    def attach(self, kind: str, node: str) -> None:
        """Attach a metadata node to the definition as `!kind`."""
        self.signature.suffix += f" !{kind} {node}"
        self.changed = True

    @cached_property
    def signature(self) -> Signature:
        reader = self._reader
        reader.start(self.text.partition("\n")[0].removesuffix(" {"))
        reader.tokens.pop()
        attachments = ""
        while reader.tokens[-1][0] == "!":
            attachments += reader.tokens.pop() + " "
        prefix, result = reader.attributes(), reader.type()
        del reader.tokens[-2:]
        listed = reader.until(")", self._parameter)
        signature = Signature(result, [a for a in listed if a], prefix, reader.rest())
        signature.variadic, signature.attachments = None in listed, attachments
        return signature

    def set_signature(self, signature: Signature) -> None:
        """The body is read first, and goes on using the old arguments until it is rewritten."""
        self.blocks, self.signature = self.blocks, signature

    def _parameter(self) -> Argument | None:
        reader = self._reader
        if reader.accept("..."):
            return None
        ty = reader.type()
        attributes = reader.attributes()
        name = reader.tokens.pop()[1:] if reader.tokens[-1][0] == "%" else "0"
        return Argument(ty, None if name.isdigit() else name, attributes)

    @cached_property
    def blocks(self) -> list[Block]:
        """The basic blocks, the entry first."""
        if self.is_declaration:
            return []
        return self._reader.read(
            self.text[self.text.index("\n") + 1 : -2], self.signature.arguments
        )

    def instructions(self) -> Iterator[Instruction]:
        """Every instruction, block by block."""
        for block in self.blocks:
            yield from block.instructions

    def _format(self) -> str:
        signature, blocks = self.signature, self.blocks
        name_locals(signature.arguments, blocks)
        parameters = [
            f"{a.type.text} {format_attributes(a.attributes)}{a.ref}" for a in signature.arguments
        ]
        listed = parameter_list(parameters, signature.variadic)
        head = f"{signature.attachments}{format_attributes(signature.prefix)}{signature.result}"
        head += f" @{self.name}({listed}){signature.suffix}"
        return f"define {head} {{\n{format_body(blocks)}\n}}" if blocks else f"declare {head}"


class Definition:
    """What follows a global's name."""

    def __init__(self, prefix: str, ty: Type, value: Value | None, suffix: str) -> None:
        #: Linkage and the like, ending in `global`, `constant`, `alias` or `ifunc`.
        self.prefix = prefix
        self.type = ty
        #: The initializer, or what an alias points at.
        self.value = value
        self.suffix = suffix

    @property
    def is_alias(self) -> bool:
        return self.prefix.endswith(("alias", "ifunc"))

    @property
    def space(self) -> int:
        found = _ADDRESS_SPACE.search(self.prefix)
        return int(found[1]) if found else 0

    def move_to(self, space: int) -> None:
        """For a variable in address space 0. The caller must retype its uses."""
        *words, kind = self.prefix.split(" ")
        at = words.index("externally_initialized") if "externally_initialized" in words else None
        words.insert(len(words) if at is None else at, f"addrspace({space})")
        self.prefix = " ".join([*words, kind])

    def default_alignment(self, alignment: int) -> None:
        """State an alignment, unless the variable already does."""
        if not self.is_alias and ", align " not in without_strings(self.suffix):
            self.suffix = f", align {alignment}{self.suffix}"


class Global(Entity):
    """A global variable, alias or ifunc."""

    @cached_property
    def definition(self) -> Definition:
        reader = self._reader
        reader.start(self.text)
        del reader.tokens[-2:]
        words = [reader.tokens.pop()]
        while words[-1] not in _KINDS:
            words.append(reader.tokens.pop())
        ty, value = reader.type(), None
        if words[-1] in ("alias", "ifunc"):
            ty = reader.signature(ty) if reader.tokens[-1] == "(" else ty
            reader.tokens.pop()
            value = reader.typed_value() if reader.at_type() else reader.value(PTR)
        elif "external" not in words and "extern_weak" not in words:
            value = reader.value(ty)
        return Definition(" ".join(words), ty, value, reader.rest())

    def _format(self) -> str:
        definition, value = self.definition, self.definition.value
        if value is None:
            given = ""
        elif definition.is_alias:
            given = f", {value!r}" if value.ref[0] == "@" else f", {value.ref}"
        else:
            given = " " + value.ref
        return f"@{self.name} = {definition.prefix} {definition.type}{given}{definition.suffix}"
