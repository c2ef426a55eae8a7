"""A SPIR-V module as a list of instructions, which is all that correcting one takes."""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...target.spirv_numbers import (
    Capability,
    Decoration,
    LinkageType,
    Opcode,
    through,
)

_HEADER_WORDS = 5
TYPES = through(Opcode.TypeVoid, Opcode.TypePipe)
_INTEGER_CAPABILITIES = {8: Capability.Int8, 16: Capability.Int16, 64: Capability.Int64}
_AHEAD_OF_STRINGS = frozenset(
    [
        *(Opcode.Capability, Opcode.Extension, Opcode.ExtInstImport, Opcode.MemoryModel),
        *(Opcode.EntryPoint, Opcode.ExecutionMode, Opcode.ExecutionModeId),
    ]
)
_AHEAD_OF_NAMES = _AHEAD_OF_STRINGS.union(
    [Opcode.String, Opcode.Source, Opcode.SourceContinued, Opcode.SourceExtension]
)


class Op(NamedTuple):
    code: int
    #: All that follows the first word: the result's type and id, if any, and then the rest.
    words: Sequence[int]


class Binary:
    def __init__(self, data: bytes) -> None:
        words = struct.unpack(f"<{len(data) // 4}I", data)
        self._magic, self._version, self._generator = words[:3]
        self.version: tuple[int, int] = self._version >> 16, self._version >> 8 & 255
        self._bound: int = words[3]
        self.ops: list[Op] = []
        at = _HEADER_WORDS
        while at < len(words):
            count, code = divmod(words[at], 1 << 16)
            self.ops.append(Op(code, words[at + 1 : at + count]))
            at += max(count, 1)

    def listed(self, code: Opcode) -> list[Sequence[int]]:
        """The words of each instruction of one kind."""
        return [op.words for op in self.ops if op.code == code]

    def extensions(self) -> list[str]:
        return [read_string(words)[0].decode() for words in self.listed(Opcode.Extension)]

    def imports(self) -> dict[int, str]:
        """By id, the functions and variables that come from elsewhere."""
        return {
            target: read_string(rest)[0].decode("latin-1")
            for target, decoration, *rest in self.listed(Opcode.Decorate)
            if decoration == Decoration.LinkageAttributes and rest[-1] == LinkageType.Import
        }

    def number(self, id_: int) -> int | None:
        """The low word of a constant; None for any other value."""
        for code, words in self.ops:
            if code in (Opcode.Constant, Opcode.ConstantNull) and words[1] == id_:
                return words[2] if code == Opcode.Constant else 0
        return None

    def types(self) -> dict[int, Op]:
        return {op.words[0]: op for op in self.ops if op.code in TYPES}

    def kernels(self) -> dict[bytes, int]:
        """The function of each entry point."""
        return {read_string(words[2:])[0]: words[1] for words in self.listed(Opcode.EntryPoint)}

    def decorated(self, decoration: int) -> dict[int, Sequence[int]]:
        """The literals of a decoration, by its target."""
        listed = self.listed(Opcode.Decorate)
        return {words[0]: words[2:] for words in listed if words[1] == decoration}

    def require(self, capability: Capability | None, extension: str = "") -> None:
        is_declared = any(words[0] == capability for words in self.listed(Opcode.Capability))
        missing = [] if is_declared or not capability else [Op(Opcode.Capability, [capability])]
        if extension and extension not in self.extensions():
            missing.append(Op(Opcode.Extension, string_words(extension.encode())))
        end = next(at for at, op in enumerate(self.ops) if op.code != Opcode.Capability)
        self.ops[end:end] = missing

    def replace_calls(self, is_wanted: Callable[[str], bool], replace: Callable[..., Op]) -> bool:
        """Remove the imports with a wanted name, and turn each call to one into
        `replace(type, result, *arguments)`. Says if there was any."""
        imports = {id_ for id_, symbol in self.imports().items() if is_wanted(symbol)}
        if not imports:
            return False
        kept, is_in_import, removed = [], False, set[int]()
        for op in self.ops:
            if op.code == Opcode.Function:
                is_in_import = op.words[1] in imports
            if is_in_import:
                removed.update(op.words[1:2])
            elif op.code == Opcode.FunctionCall and op.words[2] in imports:
                kept.append(replace(*op.words[:2], *op.words[3:]))
            else:
                kept.append(op)
        self.ops = [
            op
            for op in kept
            if op.code not in (Opcode.Name, Opcode.Decorate) or op.words[0] not in removed
        ]
        return True

    def annotate(self, decoration: Op) -> None:
        self.ops.insert(self._first_type(), decoration)

    def add_strings(self, strings: Mapping[int, bytes]) -> None:
        self._add_texts(Opcode.String, strings, _AHEAD_OF_STRINGS)

    def set_names(self, names: Mapping[int, bytes]) -> None:
        self.ops = [op for op in self.ops if op.code != Opcode.Name or op.words[0] not in names]
        self._add_texts(Opcode.Name, names, _AHEAD_OF_NAMES)

    def _add_texts(self, code: Opcode, texts: Mapping[int, bytes], ahead: frozenset[int]) -> None:
        at = next(at for at, op in enumerate(self.ops) if op.code not in ahead)
        self.ops[at:at] = [Op(code, [id_, *string_words(text)]) for id_, text in texts.items()]

    def new_id(self) -> int:
        self._bound += 1
        return self._bound - 1

    def integer_type(self, bits: int) -> int:
        """A module declares it only once, so it is moved ahead of every other type, or made."""
        found = (op for op in self.ops if op.code == Opcode.TypeInt and op.words[1] == bits)
        if ty := next(found, None):
            self.ops.remove(ty)
        else:
            ty = Op(Opcode.TypeInt, [self.new_id(), bits, 0])
            if bits in _INTEGER_CAPABILITIES:
                self.require(_INTEGER_CAPABILITIES[bits])
        self.ops.insert(self._first_type(), ty)
        return ty.words[0]

    def declare(self, *ops: Op) -> None:
        """Types and constants that need no more than what `integer_type` gave."""
        at = self._first_type()
        while self.ops[at].code == Opcode.TypeInt:
            at += 1
        self.ops[at:at] = ops

    def _first_type(self) -> int:
        return next(at for at, op in enumerate(self.ops) if op.code in TYPES)

    def encode(self) -> bytes:
        words = [self._magic, self._version, self._generator, self._bound, 0]
        for op in self.ops:
            words += [len(op.words) + 1 << 16 | op.code, *op.words]
        return struct.pack(f"<{len(words)}I", *words)


def read_string(words: Sequence[int]) -> tuple[bytes, Sequence[int]]:
    """The literal string at the start of `words`, and the words that follow it."""
    text = struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0]
    return text, words[len(text) // 4 + 1 :]


def string_words(text: bytes) -> Sequence[int]:
    count = len(text) // 4 + 1
    return struct.unpack(f"<{count}I", text.ljust(4 * count, b"\0"))
